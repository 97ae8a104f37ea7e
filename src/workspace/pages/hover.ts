import type { Task } from '../../base/task';
import type { Folder } from '../folder';
import { taggerOf } from '../mentions';
import { fieldsOf, openVocabulary } from '../vocabularies';
import { cardOf, type ItemCard } from './card';
import { articlesByItem } from './holdings';
import { drawStructures } from './structure';

export interface NamedItem extends ItemCard {
  start: number;
  end: number;
  articles: number;
  /** As SVG. */
  structure?: string;
}

/** TeX's spaces, as in NGC~2264 and NGC\,2264. */
const TEX_SPACE = /~|\\[,;: ]/g;

/** The item that a passage of the user's own text names at a place, if any. */
export async function itemInText(
  folder: Folder,
  { text, offset }: { text: string; offset: number },
  task: Task,
): Promise<NamedItem | undefined> {
  // Every character keeps its place.
  const abstract = text.replace(TEX_SPACE, (space) => ' '.repeat(space.length));
  for (const vocabulary of await fieldsOf(folder)) {
    const tag = await taggerOf(folder, vocabulary);
    const mention = tag({ ids: [], title: '', authors: [], abstract }).find(
      ({ start, end, recommendable }) => recommendable && start <= offset && offset <= end,
    );
    if (!mention) continue;
    const { item: id, name, start, end } = mention;
    const opened = await openVocabulary(folder, vocabulary);
    const card = cardOf(opened, opened.lookup.resolve(id).matches[0]?.exact ?? { id, name });
    const articles = (await articlesByItem(folder, vocabulary, task)).get(id)?.length ?? 0;
    const [structure] = card.smiles ? await drawStructures(folder, { smiles: [card.smiles] }) : [];
    return { ...card, start, end, articles, structure };
  }
  return undefined;
}
