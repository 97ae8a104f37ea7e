import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { FromPanel } from '../src/extension/panel/protocol';
import { host } from './host';

type Command = Omit<Extract<FromPanel, { kind: 'command' }>, 'kind'>;
interface Parent {
  children?: ComponentChildren;
}

export function CommandButton(
  props: Command & Parent & { secondary?: boolean; disabled?: boolean },
) {
  const { command, dataset, secondary, disabled = false, children } = props;
  return (
    <vscode-button
      appearance={secondary ? 'secondary' : 'primary'}
      disabled={disabled}
      onClick={() => disabled || host.postMessage({ kind: 'command', command, dataset })}
    >
      {children}
    </vscode-button>
  );
}

/** A sentence, and the buttons that act on it. */
export function Notice({ text, fault, children }: Parent & { text?: string; fault?: boolean }) {
  return (
    <div class={fault ? 'notice fault' : 'notice'} role={fault ? 'alert' : undefined}>
      <span>{text}</span>
      {children}
    </div>
  );
}

export function Waiting({ children }: Parent) {
  return (
    <p class="waiting quiet">
      <vscode-progress-ring /> {children}
    </p>
  );
}

interface QueryProps {
  label: string;
  placeholder: string;
  action: string;
  value?: string;
  submit: (text: string) => void;
}

export function QueryField({ label, placeholder, action, value = '', submit }: QueryProps) {
  const [text, setText] = useState(value);
  useEffect(() => setText(value), [value]);
  return (
    <div class="query" role="search">
      <vscode-text-field
        value={text}
        placeholder={placeholder}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && submit(currentTarget.value)}
      >
        {label}
      </vscode-text-field>
      <vscode-button onClick={() => submit(text)}>{action}</vscode-button>
      {value && (
        <vscode-button appearance="secondary" onClick={() => submit('')}>
          Clear
        </vscode-button>
      )}
    </div>
  );
}

/** An entry of a ranked list, which scrolls into sight when the sidebar points at it. */
export function Entry({ revealed, children }: Parent & { revealed: boolean }) {
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (revealed) element.current?.scrollIntoView({ block: 'center' });
  }, [revealed]);
  return (
    <li ref={element} class={revealed ? 'revealed' : undefined}>
      <div>{children}</div>
    </li>
  );
}
