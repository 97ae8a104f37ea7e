/** Looks the library's keywords up in BabelNet, the commonest first, a day's calls at a time. */
import { numberKeywords } from '../../articles/keywords';
import type { Lexicon } from '../../articles/lexicon/lexicon';
import { splitKeywords } from '../../articles/senses/split';
import { frequenciesOf } from '../../articles/sparse';
import { ownKeywordsOn } from '../../articles/text-index';
import { topIndexes } from '../../base/collections';
import { UserError } from '../../base/errors';
import type { Task } from '../../base/task';
import { count } from '../../base/wording';
import { BabelNet, KeyRefused } from '../../sources/babelnet';
import { endpointOf, type Endpoint } from '../../sources/endpoint';
import type { Folder } from '../folder';
import { changeSettings } from '../settings';
import { textIndexOf } from '../similar/text-index';
import { described, readAnswers, writeAnswers, type Answers } from './babelnet-store';
import type { Errand } from './errand';

/** What a free key allows. */
const DAILY_CALLS = 1000;
/** A killed process loses the answers to no more calls than this. */
const CALLS_A_SAVE = 25;

class DaySpent extends Error {}

export async function babelNetErrand(
  folder: Folder,
  { dailyLimit = DAILY_CALLS }: { dailyLimit?: number },
  planning: Task,
): Promise<Errand> {
  const keywords = await keywordsOf(folder, planning);
  const answers = await readAnswers(folder);
  const phrases = await phrasesFor(keywords, answers, planning);
  const left = Math.max(0, dailyLimit - answers.calls);
  const texts = phrases.filter((phrase) => !answers.senses.has(phrase)).slice(0, left);
  const purpose = `the senses of keywords and their neighbours, in at most ${count(left, 'call')}`;
  return {
    sends: [{ service: 'babelnet', purpose, texts }],
    async run(access, task) {
      const before = answers.calls;
      const asked = new Set(texts);
      const agreed = phrases.filter((phrase) => asked.has(phrase) || answers.senses.has(phrase));
      const work = { phrases: agreed, answers, dailyLimit };
      const stop = await lookUp(folder, work, endpointOf('babelnet', access), task);

      const calls = answers.calls - before;
      const needed = await phrasesFor(keywords, answers, task);
      const known = needed.filter((text) => described(answers, answers.senses.get(text))).length;
      const lines = [
        `BabelNet has answered for ${known} of ${count(needed.length, 'phrase')}, after ${count(calls, 'call')}.`,
      ];
      if (stop ?? answers.calls >= dailyLimit) {
        lines.push("Today's calls are spent; go on tomorrow.");
      } else if (known < needed.length) {
        lines.push('Ask again for the parts of unknown keywords.');
      }
      if (known > 0) await changeSettings(folder, ({ similar }) => (similar.lexicon = 'babelnet'));
      const warnings = stop instanceof KeyRefused ? [stop.message] : [];
      return { lines, warnings, babelNet: { calls, known, phrases: needed.length } };
    },
  };
}

/** The authors' keywords, or else the MeSH headings, the commonest first. */
async function keywordsOf(folder: Folder, task: Task): Promise<string[]> {
  const index = await textIndexOf(folder, task);
  const { rows, labels } = numberKeywords(
    Array.from(index.keywords.authored, (_, article) => ownKeywordsOn(index, article)),
  );
  if (labels.length === 0) {
    throw new UserError('No article in the library has keywords. Import an export that has them.');
  }
  return topIndexes(frequenciesOf(rows), labels.length).map((keyword) => labels[keyword]!);
}

/** What the keyword pipeline will ask. A phrase is split only once BabelNet has not known it. */
async function phrasesFor(keywords: string[], { senses }: Answers, task: Task): Promise<string[]> {
  const rounds: string[][] = [];
  const someSense = [{ id: '', name: '', categories: [] }];
  const listener: Lexicon = {
    sensesOf(phrases) {
      rounds.push(phrases);
      return Promise.resolve(
        phrases.map((text) => (senses.get(text)?.length === 0 ? [] : someSense)),
      );
    },
    neighboursOf: () => Promise.resolve([]),
  };
  await splitKeywords(keywords, listener, task);
  return rounds.flat();
}

/** Fills in `answers`, and gives what stopped it, if the day's calls ran out. */
async function lookUp(
  folder: Folder,
  { phrases, answers, dailyLimit }: { phrases: string[]; answers: Answers; dailyLimit: number },
  endpoint: Endpoint,
  task: Task,
): Promise<Error | undefined> {
  const babelNet = new BabelNet(endpoint, task, () => {
    if (answers.calls >= dailyLimit) throw new DaySpent();
    answers.calls++;
  });
  let answered = 0;
  const remember = async <T>(table: Map<string, T>, key: string, ask: () => Promise<T>) => {
    if (!table.has(key)) {
      task.report({
        message: `Asking BabelNet about ${key}`,
        fraction: answers.calls / dailyLimit,
      });
      table.set(key, await ask());
      if (++answered % CALLS_A_SAVE === 0) await writeAnswers(folder, answers);
    }
    return table.get(key)!;
  };
  const describe = async (ids: string[]) => {
    for (const id of ids) await remember(answers.synsets, id, () => babelNet.synset(id));
  };
  try {
    // Senses come before any neighbours, since a keyword without them counts for nothing.
    for (const phrase of phrases) {
      await describe(await remember(answers.senses, phrase, () => babelNet.senseIds(phrase)));
    }
    for (const id of phrases.flatMap((phrase) => answers.senses.get(phrase)!)) {
      await describe(await remember(answers.neighbours, id, () => babelNet.neighbourIds(id)));
    }
    return undefined;
  } catch (error) {
    // A key that has just worked is not a wrong one.
    if (error instanceof DaySpent || (error instanceof KeyRefused && answered > 0)) return error;
    throw error;
  } finally {
    await writeAnswers(folder, answers);
  }
}
