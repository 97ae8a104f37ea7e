import { exec } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { messageOf, UserError } from '../base/errors';
import { checkpoint, type Task } from '../base/task';
import { CUDA_PACKAGE, cudaFolder } from '../engine/find-cuda';
import { ENGINES } from '../engine/names';
import type { EngineState } from '../engine/survey';
import { explained, stampOf } from './disk';
import type { Folder } from './folder';

/** The package's last release, and the version of TensorFlow.js that the models are written in. */
const CUDA_VERSION = '4.22.0';

export async function doctor(_: Folder, __: undefined, task: Task): Promise<EngineState[]> {
  await checkpoint(task, 'Trying each engine');
  try {
    const { surveyEngine } = await import('../engine/survey');
    return await Promise.all(ENGINES.map((engine) => surveyEngine(engine, task.signal)));
  } catch (error) {
    task.signal.throwIfAborted();
    if (!(error instanceof UserError)) throw error;
    return ENGINES.map((engine) => ({ engine, fault: error.message, cure: '' }));
  }
}

/** The caller has the user's consent. */
export async function installCuda(
  folder: Folder,
  _: undefined,
  task: Task,
): Promise<EngineState[]> {
  const cwd = cudaFolder();
  await checkpoint(task, `Installing ${CUDA_PACKAGE} into ${cwd}`);
  await explained('write', cwd, async () => {
    await mkdir(cwd, { recursive: true });
    // Without a manifest here, npm would install into a project further up.
    const manifest = join(cwd, 'package.json');
    const content = { private: true, allowScripts: { [CUDA_PACKAGE]: true } };
    if (!(await stampOf(manifest))) await writeFile(manifest, JSON.stringify(content));
  });
  try {
    // Through a shell, since npm is a batch file on Windows. The command holds no text of the user's.
    await promisify(exec)(`npm install ${CUDA_PACKAGE}@${CUDA_VERSION}`, {
      cwd,
      signal: task.signal,
      maxBuffer: 2 ** 26,
    });
  } catch (error) {
    task.signal.throwIfAborted();
    const cause = messageOf(error).split('\n')[1] ?? '';
    throw new UserError(
      `npm could not install ${CUDA_PACKAGE} (${cause.trim()}). It needs Node's npm on the path, and the internet.`,
    );
  }
  return doctor(folder, undefined, task);
}
