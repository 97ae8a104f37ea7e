import { memoize } from '../../base/collections';
import type { Signature } from '../decisions';
import { recordId } from '../ids';
import { indexIds, type Library } from '../library';
import { areCompatible, fullName, readName } from './names';
import type { Slot } from './resolve';

type Articles = Omit<Library, 'authorship'>;

/** The lasting form of a place in an author list. */
export function signatureAt({ articles }: Articles, { article, position }: Slot): Signature {
  const { id, authors } = articles[article]!;
  const name = fullName(authors[position]!);
  const repeated = authors.filter((author) => fullName(author) === name).length > 1;
  return repeated ? { article: id, name, position: position + 1 } : { article: id, name };
}

/**
 * Returns a function that finds a signature again, although its article may since have merged with a
 * record that spells the name otherwise. It finds none while the article is not in the library.
 */
export function slotFinder({ records, works, articles }: Articles) {
  const indexFor = memoize((byRecord: boolean) =>
    indexIds(
      byRecord
        ? works.map((work) => ({ ids: work.records.map((index) => recordId(records[index]!)) }))
        : articles,
    ),
  );
  return ({ article: id, name, position }: Signature): Slot | undefined => {
    const [family = '', ...given] = name.split(', ');
    const wanted = readName({ family, given: given.join(' ') });
    const bearers = indexFor(false).get(id) ?? indexFor(id.startsWith('record:')).get(id) ?? [];
    for (const article of bearers) {
      const fits = articles[article]!.authors.flatMap((author, at) =>
        !author.collective && areCompatible(wanted, readName(author)) ? [{ author, at }] : [],
      );
      const fit =
        fits.find(({ at }) => at + 1 === position) ??
        fits.find(({ author }) => fullName(author) === name) ??
        (fits.length === 1 ? fits[0] : undefined);
      if (fit) return { article, position: fit.at };
    }
    return undefined;
  };
}
