/**
 * Loaded into each process of a command. It counts the steps at which files change, and at step
 * FAULT_STEP kills the command. FAULT_LOG gains a byte at each step.
 */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import process from 'node:process';

const { FAULT_STEP, FAULT_LOG } = process.env;
const command = Number((process.env.FAULT_COMMAND ??= String(process.pid)));

/** The log is shared, so that the steps of a command's children count too. */
function step(lastAct = () => undefined) {
  fs.appendFileSync(FAULT_LOG, '.');
  if (fs.statSync(FAULT_LOG).size !== Number(FAULT_STEP)) return;
  lastAct();
  for (const pid of new Set([command, process.pid])) process.kill(pid, 'SIGKILL');
}

for (const name of ['writeFile', 'appendFile', 'rename', 'rm']) {
  const original = fs.promises[name];
  fs.promises[name] = async (path, ...rest) => {
    const changes = name !== 'rm' || fs.existsSync(path);
    await original(path, ...rest);
    // A write is caught half way.
    if (name.endsWith('File')) step(() => fs.truncateSync(path, fs.statSync(path).size >> 1));
    else if (changes) step();
  };
}
syncBuiltinESMExports();
