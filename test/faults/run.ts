/**
 * Tries every kind of fault on a small folder, and lists what went wrong.
 *
 *     npm run test:faults -- [kills] [full] [read-only] [damage] [rivals] [--kills 200] [--seed 1] [--only TEXT]
 */
import { parseArgs } from 'node:util';
import { seededRandom, shuffle } from '../../src/base/random';
import { Bench, READERS, WRITERS } from './bench';
import { damage, DAMAGES } from './damage';
import { answerOnFullDisk, assertRefusedToWrite, fillDisk, READER, whileReadOnly } from './disks';
import { killerOf } from './kills';
import { race, RIVALS } from './rivals';
import { answerOf, run } from './sequitur';
import { filesIn, isCache } from './state';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    kills: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    // Only the commands or files whose names match.
    only: { type: 'string', default: '' },
  },
});
const random = seededRandom(Number(values.seed));
const chosen = (names: string[]) => names.filter((name) => new RegExp(values.only).test(name));
const bench = new Bench();
/** What the readers print for the whole example. Asking also fills its caches. */
const answers = {};
let [tried, failed] = [0, 0];

async function attempt<T>(title: string, act: () => Promise<T>): Promise<T | undefined> {
  tried++;
  try {
    return await act();
  } catch (error) {
    failed++;
    console.log(`FAILED ${title}: ${error.message}`);
    return undefined;
  }
}

const KINDS = {
  async kills() {
    const killers = [];
    for (const command of chosen(WRITERS)) {
      const kill = await attempt(command, () => killerOf(bench, command));
      if (kill) killers.push({ command, kill });
    }
    let [kills, midWrite, longest] = [0, 0, 0];
    for (let turn = 0; kills < Number(values.kills); turn++) {
      const { command, kill } = killers[turn % killers.length];
      const {
        killed = true,
        leftFiles,
        waited = 0,
      } = (await attempt(command, () => kill(random))) ?? {};
      if (killed) kills++;
      if (leftFiles) midWrite++;
      longest = Math.max(longest, waited);
    }
    console.log(`${kills} kills, ${midWrite} of them while a draft or the lock was held.`);
    console.log(`The next writer took at most ${Math.round(longest)} ms.`);
  },

  async full() {
    let refused = 0;
    for (const command of chosen(WRITERS)) {
      for (const pages of [0, 1 + Math.floor(random() * 3)]) {
        const title = `${command}, with ${pages} pages free`;
        if (await attempt(title, () => fillDisk(bench, command, pages))) refused++;
      }
    }
    for (const command of chosen(READERS)) {
      await attempt(command, () => answerOnFullDisk(bench, command));
    }
    console.log(`${refused} writes met a full disk.`);
  },

  'read-only': () =>
    whileReadOnly(bench, async (root) => {
      for (const command of chosen([
        ...READERS,
        'status',
        'topics',
        'evaluate herbs --model als',
      ])) {
        await attempt(command, () => answerOf(root, command, READER));
      }
      for (const command of chosen(WRITERS)) {
        await attempt(command, () => assertRefusedToWrite(root, command));
      }
    }),

  async damage() {
    const files = filesIn(bench.example).filter((name) => !/^in\/|sasrec|ease/.test(name));
    const messages = new Set<string>();
    for (const name of chosen(files)) {
      const ways = shuffle(Object.keys(DAMAGES), random);
      // Caches share one format, and no command reads the reports.
      const isMinor = isCache(name) || name.startsWith('experiments/');
      for (const how of isMinor ? ways.slice(0, 1) : ways) {
        const said = await attempt(`${name} ${how}`, () => damage(bench, name, how, answers));
        for (const message of said ?? []) messages.add(message);
      }
    }
    console.log([...messages].join('\n'));
  },

  async rivals() {
    const commands = chosen(Object.keys(RIVALS));
    await attempt('all at once', () => race(bench, commands));
    for (const [n, first] of commands.entries()) {
      const pair = [first, commands[(n + 1) % commands.length]];
      await attempt(pair.join(' beside '), () => race(bench, pair));
    }
  },
};

try {
  for (const command of READERS) answers[command] = (await run(bench.example, command)).stdout;
  for (const kind of positionals.length > 0 ? positionals : Object.keys(KINDS)) {
    console.log(`== ${kind}`);
    await KINDS[kind]();
  }
} finally {
  bench.close();
}
console.log(`${tried - failed} of ${tried} passed.`);
process.exitCode = failed > 0 ? 1 : 0;
