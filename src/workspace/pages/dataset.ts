/** What the editor of a dataset's file shows. */
import type { Task } from '../../base/task';
import { arrange, usersOfRows, type Dataset } from '../../datasets/dataset';
import { enrich } from '../../datasets/enrich';
import { readMarkedRows } from '../../formats/interactions';
import { fold } from '../../library/fold';
import { describeDataset, openDataset, vocabularyOf, withNames } from '../datasets';
import { readSource, stampOf } from '../disk';
import { neighboursOf } from '../enrichment';
import type { Folder } from '../folder';

type Sequences = Dataset & { inserted?: Uint8Array };

export interface SequencesRequest {
  dataset: string;
  /** Shows how SeEn would insert this many items. A file that is enriched already stays as it is. */
  enrich?: number;
}

export interface SequenceRow {
  user: string;
  /** Its place in the user's sequence, from 1. */
  place: number;
  item: string;
  name: string;
  year?: number;
  article?: string;
  inserted: boolean;
}

const MAX_ROWS_AT_ONCE = 1000;
const LEADERS = 3;

/** The statistics without their long lists: the long tail is only the corners of its staircase. */
export async function datasetPage(folder: Folder, request: { dataset: string }) {
  const { longTail, problems, ...figures } = await describeDataset(folder, request);
  const corners = longTail.flatMap(({ users }, n) =>
    [n - 1, n + 1].some((beside) => longTail[beside]?.users !== users)
      ? { rank: n + 1, users }
      : [],
  );
  const leaders = longTail.slice(0, LEADERS).map(({ name }) => name);
  return { ...figures, corners, leaders, problems: problems.length, firstProblem: problems[0] };
}

export async function describeSequences(folder: Folder, request: SequencesRequest, task: Task) {
  const { sequences, enrichedFile } = await sequencesOf(folder, request, task);
  const inserted = sequences.inserted?.reduce((sum, flag) => sum + flag, 0) ?? 0;
  return { rows: sequences.item.length, inserted, enrichedFile };
}

export async function sequenceRows(
  folder: Folder,
  request: SequencesRequest & { from: number; count: number },
  task: Task,
): Promise<SequenceRow[]> {
  const { sequences: all, owners } = await sequencesOf(folder, request, task);
  const length = Math.min(request.count, MAX_ROWS_AT_ONCE, all.item.length - request.from);
  return Array.from({ length }, (_, n) => {
    const row = request.from + n;
    const [user, item] = [owners[row]!, all.item[row]!];
    return {
      user: all.userNames[user]!,
      place: row - all.starts[user]! + 1,
      item: all.items[item]!,
      name: all.itemNames[item]!,
      year: all.year[row] || undefined,
      article: all.articles[all.article[row]!],
      inserted: all.inserted?.[row] === 1,
    };
  });
}

/** The first row of the next user after row `after` whose name or id holds the text. */
export async function findSequence(
  folder: Folder,
  request: SequencesRequest & { text: string; after: number },
  task: Task,
): Promise<number | undefined> {
  const { users, userNames, starts } = (await sequencesOf(folder, request, task)).sequences;
  const words = fold(request.text).split(/[\s,]+/);
  const rows = users.flatMap((id, user) => {
    const name = fold(`${userNames[user]!} ${id}`);
    return words.every((word) => name.includes(word)) ? starts[user]! : [];
  });
  return rows.find((row) => row > request.after) ?? rows[0];
}

async function sequencesOf(folder: Folder, request: SequencesRequest, task: Task) {
  const opened = await openDataset(folder, request.dataset);
  const key = [opened.path, await stampOf(opened.path), request.enrich].join();
  return folder.remember('sequences', key, async () => {
    const stored = await readEnriched(opened.path);
    const named = withNames(stored ?? opened.dataset, await vocabularyOf(folder, opened));
    const neighbours = stored ? undefined : await neighboursOf(folder, opened, request, task);
    const sequences: Sequences = neighbours ? enrich(named, neighbours) : named;
    return { sequences, owners: usersOfRows(sequences), enrichedFile: Boolean(stored) };
  });
}

/** An enriched export with its inserted rows, which a dataset sets aside. Nothing for any other file. */
async function readEnriched(path: string): Promise<Sequences | undefined> {
  const rows = readMarkedRows(await readSource(path));
  const dataset = rows && arrange(rows);
  return dataset && { ...dataset, inserted: Uint8Array.from(dataset.rating) };
}
