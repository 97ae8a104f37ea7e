import { render } from 'preact';
import { App } from './app';
import './panel.css';
import './toolkit';

render(<App />, document.body);
