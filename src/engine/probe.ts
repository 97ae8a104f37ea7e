import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

interface Probe {
  script: string;
  args: string[];
  environment?: NodeJS.ProcessEnv;
  patienceMs: number;
}

/** What a script printed in a Node process of its own, or undefined if it failed, crashed or hung. */
export async function probe({ script, args, environment, patienceMs }: Probe, signal: AbortSignal) {
  try {
    return await promisify(execFile)(process.execPath, ['-e', script, ...args], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ...environment },
      timeout: patienceMs,
      killSignal: 'SIGKILL',
      signal,
    });
  } catch {
    signal.throwIfAborted();
    return undefined;
  }
}
