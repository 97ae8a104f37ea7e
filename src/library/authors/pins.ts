import { memoizeWeakly } from '../../base/collections';
import { listAt, textAt } from '../../base/packed';
import { indexIds, namesOn, type Catalogue } from '../catalogue';
import type { Signature } from '../decisions';
import { areCompatible, readName, type Name } from './names';
import type { Slot } from './resolve';

/** The lasting form of a place in an author list. */
export function signatureAt(catalogue: Catalogue, { article, position }: Slot): Signature {
  const names = namesOn(catalogue, article);
  const signature = { article: catalogue.articles[article]!.id, name: names[position]! };
  const repeated = names.indexOf(signature.name) !== names.lastIndexOf(signature.name);
  return repeated ? { ...signature, position: position + 1 } : signature;
}

/**
 * Finds a signature again, although its article may since have merged with a record that spells the
 * name otherwise. There is none while the article is not in the library.
 */
export function slotOf(catalogue: Catalogue, signature: Signature): Slot | undefined {
  const { article: id, name, position } = signature;
  const wanted = nameIn(name);
  const bearers =
    indexIds(catalogue.articles).get(id) ??
    (id.startsWith('record:') ? indexRecords(catalogue).get(id) : undefined);
  for (const article of bearers ?? []) {
    const names = namesOn(catalogue, article);
    const fits = [...names.keys()].filter((at) => areCompatible(wanted, nameIn(names[at]!)));
    const fit =
      fits.find((at) => at + 1 === position) ??
      fits.find((at) => names[at] === name) ??
      (fits.length === 1 ? fits[0] : undefined);
    if (fit !== undefined) return { article, position: fit };
  }
  return undefined;
}

const indexRecords = memoizeWeakly(({ articles, works, recordIds }: Catalogue) =>
  indexIds(
    articles.map((_, article) => ({
      ids: Array.from(listAt(works, article), (record) => textAt(recordIds, record)),
    })),
  ),
);

function nameIn(written: string): Name {
  const [family = '', ...given] = written.split(', ');
  return readName({ family, given: given.join(' ') });
}
