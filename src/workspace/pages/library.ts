import { topIndexes } from '../../base/collections';
import { listAt } from '../../base/packed';
import type { Task } from '../../base/task';
import type { Import } from '../../library/store';
import { cached } from '../cache';
import type { Folder } from '../folder';
import { libraryStamp, readContents, readLibrary } from '../library-file';
import { fieldsOf, openVocabulary } from '../vocabularies';
import { articlesByItem, countByYear, type ItemLink, type YearCount } from './holdings';

export interface LibraryPage {
  articles: number;
  withAbstract: number;
  people: number;
  years: YearCount[];
  /** The most prolific. */
  authors: { id: string; name: string; articles: number }[];
  fields: { name: string; items: number; commonest: (ItemLink & { articles: number })[] }[];
  imports: Import[];
}

const LISTED = 10;

export async function libraryPage(folder: Folder, _: undefined, task: Task): Promise<LibraryPage> {
  const { articles, people } = await readLibrary(folder);
  const { output } = people;
  const { imports, withAbstract } = await arrivalsOf(folder);
  const fields: LibraryPage['fields'] = [];
  for (const vocabulary of await fieldsOf(folder)) {
    const { lookup } = await openVocabulary(folder, vocabulary);
    const studied = [...(await articlesByItem(folder, vocabulary, task))];
    const counts = studied.map(([, own]) => own.length);
    const commonest = topIndexes(counts, LISTED).map((n) => {
      const [id] = studied[n]!;
      const name = lookup.resolve(id).matches[0]?.exact.name ?? id;
      return { id, name, vocabulary, articles: counts[n]! };
    });
    fields.push({ name: vocabulary, items: studied.length, commonest });
  }
  return {
    articles: articles.length,
    withAbstract,
    people: output.length,
    years: countByYear(articles),
    authors: topIndexes(output, LISTED).map((person) => {
      return { id: people.idOf(person), name: people.nameOf(person), articles: output[person]! };
    }),
    fields,
    imports,
  };
}

/** The imports, when each article first came (in milliseconds), and how many have an abstract. */
export async function arrivalsOf(folder: Folder) {
  return cached(folder, 'arrivals', await libraryStamp(folder), async () => {
    const { articles, works, store } = await readContents(folder);
    const [origins, abstracts] = [store.origins(), store.records.haveAbstracts()];
    const times = Float64Array.from(articles, (_, n) =>
      Date.parse(origins[listAt(works, n)[0]!]!.time),
    );
    const described = articles.filter((_, n) => listAt(works, n).some((at) => abstracts[at]));
    return { imports: store.imports(), times, withAbstract: described.length };
  });
}
