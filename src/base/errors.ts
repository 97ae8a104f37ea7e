/** A failure that the user can cure. Its message is one line: the cause, then the next step. */
export class UserError extends Error {
  override name = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For quoting a native library's error, which may run over many lines. */
export function firstLineOf(error: unknown): string {
  return messageOf(error).split('\n')[0]!;
}

/** The `ENOENT`-style code of a system error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
