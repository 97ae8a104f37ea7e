/** Loaded into every process under measurement. It notes the most memory that the process has had. */
import { appendFileSync } from 'node:fs';
import process from 'node:process';

const note = () => appendFileSync(process.env.BENCH_PEAKS, `${process.resourceUsage().maxRSS}\n`);
process.on('exit', note);
// A worker is killed and never exits, so it notes its memory with each answer.
const send = process.send?.bind(process);
if (send) {
  process.send = (reply, ...rest) => {
    if (reply.kind === 'done') note();
    return send(reply, ...rest);
  };
}
