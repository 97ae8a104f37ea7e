/** The way to the extension: messages, queries, commands, and what outlasts this page. */
import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { CommandName, FromWebview, Output, Pending } from '../src/extension/panel/protocol';
import type { Query, QueryInput, ToWebview } from '../src/extension/panel/protocol';

declare function acquireVsCodeApi(): {
  postMessage: (message: FromWebview) => void;
  getState: () => Record<string, unknown> | undefined;
  setState: (state: Record<string, unknown>) => void;
};

const KEPT_ANSWERS = 100;

const api = acquireVsCodeApi();
const waiting = new Map<number, (answer: Pending<never>) => void>();
const answers = new Map<string, Pending<never>>();
let lastId = 0;
let folder: string | undefined;

export const post = api.postMessage;

export function run(command: CommandName, ...args: string[]): void {
  post({ kind: 'command', command, args });
}

export function listen(receive: (message: ToWebview) => void): () => void {
  const listener = ({ data }: MessageEvent<ToWebview>) => receive(data);
  window.addEventListener('message', listener);
  return () => window.removeEventListener('message', listener);
}

export function useMessages(receive: (message: ToWebview) => void): void {
  useLayoutEffect(() => listen(receive), []);
}

listen((message) => {
  if (message.kind === 'view' && message.view.folder.uri !== folder) {
    folder = message.view.folder.uri;
    answers.clear();
  }
  if (message.kind !== 'answer') return;
  waiting.get(message.id)?.(message.answer as Pending<never>);
  waiting.delete(message.id);
});

export function ask<Q extends Query>(query: Q, input: QueryInput<Q>): Promise<Pending<Output<Q>>> {
  const id = ++lastId;
  post({ kind: 'ask', id, query, input });
  return new Promise((resolve) => waiting.set(id, resolve));
}

/** Changes whenever what has been answered may no longer hold. */
export const Version = createContext('');

/**
 * The answer to a query, asked again when the folder changes. An earlier answer to the same question
 * stands in meanwhile, so that going back is instant. With `null`, nothing is asked.
 */
export function useQuery<Q extends Query>(
  query: Q,
  input: QueryInput<Q> | null,
): Pending<Output<Q>> {
  const version = useContext(Version);
  const key = JSON.stringify([query, input]);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (input === null) return;
    void ask(query, input).then((answer) => {
      answers.delete(key);
      answers.set(key, answer as Pending<never>);
      if (answers.size > KEPT_ANSWERS) answers.delete(answers.keys().next().value!);
      redraw({});
    });
  }, [key, version]);
  return answers.get(key) ?? {};
}

export function recall(name: string): unknown {
  return api.getState()?.[name];
}

export function remember(name: string, value: unknown): void {
  api.setState({ ...api.getState(), [name]: value });
}

/** State that is still there after the page was hidden, or the window reloaded. */
export function useMemory<T>(name: string, initial: T) {
  const [value, setValue] = useState((recall(name) ?? initial) as T);
  useEffect(() => remember(name, value), [value]);
  return [value, setValue] as const;
}
