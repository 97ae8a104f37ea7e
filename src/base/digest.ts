import { hash } from 'node:crypto';

/** A short name for some content: bytes, text, or anything that JSON can hold. */
export function digestOf(content: unknown): string {
  const raw = typeof content === 'string' || content instanceof Uint8Array;
  return hash('sha256', raw ? content : JSON.stringify(content), 'hex').slice(0, 20);
}
