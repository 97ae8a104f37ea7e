import { useEffect } from 'preact/hooks';
import type { FromPanel, ToPanel } from '../src/extension/panel/protocol';

/** What outlasts the page while the panel is hidden. */
interface Memory {
  tab?: string;
}

declare function acquireVsCodeApi(): {
  postMessage: (message: FromPanel) => void;
  getState: () => Memory | undefined;
  setState: (memory: Memory) => void;
};

export const host = acquireVsCodeApi();

export function useMessages(receive: (message: ToPanel) => void): void {
  useEffect(() => {
    const listener = ({ data }: MessageEvent<ToPanel>) => receive(data);
    window.addEventListener('message', listener);
    return () => window.removeEventListener('message', listener);
  }, []);
}
