import { append, groupBy, memoize } from '../../base/collections';
import type { ArticleRecord } from '../../formats/record';
import { canShareOrcid, Clusters } from './clusters';
import { linkFinder, type Link } from './evidence';
import { blockKey, namesakeEstimator, type Spelling } from './namesakes';
import { listSignatures, type Signatures } from './signatures';

/** A place in an author list. */
export interface Slot {
  article: number;
  position: number;
}

/** Stands for a collective author in a list of people. */
export const NOBODY = -1;

/** A name with fewer expected namesakes than this is one person unless something contradicts it. */
const RARE = 0.5;
/** A link holds if its weight reaches `MARGIN + CAUTION × ln(namesakes)`. */
const MARGIN = 3;
const CAUTION = 1.5;
const LEAST_WEIGHT = 1;
/** "García" and "García López" take about one shared co-author. */
const VARIANT_FAMILY_WEIGHT = 4;
const LONGEST_SILENCE_YEARS = 35;

/**
 * Who wrote what: for each article, the person at each place of its author list. People are numbered
 * in order of first appearance. Each list in `pins` is one person, as the user has said.
 */
export function resolveAuthors(articles: ArticleRecord[], pins: Slot[][]): number[][] {
  const signatures = listSignatures(articles);
  const clusters = new Clusters(signatures);
  pins.forEach((slots, pin) => {
    const signatureAt = ({ article, position }: Slot) =>
      signatures.author.indexOf(articles[article]!.authors[position]!, signatures.start[article]);
    clusters.pin(slots.map(signatureAt), pin);
  });
  joinByOrcid(signatures, clusters);

  const estimate = namesakeEstimator(signatures.spellings);
  const namesakes = memoize(({ name }: Spelling) => estimate(name));
  const findLinks = linkFinder(articles, signatures);
  const context = { articles, signatures, clusters, namesakes };
  for (const block of blocksOf(signatures)) {
    joinByEvidence(findLinks(block, LEAST_WEIGHT), context);
    joinByRareName(block, context);
  }

  const people = new Int32Array(signatures.count);
  let [next, count] = [0, 0];
  return articles.map(({ authors }) =>
    authors.map(({ collective }) => {
      if (collective) return NOBODY;
      const first = clusters.find(next);
      people[next] = first === next ? count++ : people[first]!;
      return people[next++]!;
    }),
  );
}

interface Context {
  articles: ArticleRecord[];
  signatures: Signatures;
  clusters: Clusters;
  namesakes: (spelling: Spelling) => number;
}

function joinByOrcid(signatures: Signatures, clusters: Clusters): void {
  const holders = new Map<string, number[]>();
  signatures.author.forEach(({ orcid }, b) => {
    if (!orcid) return;
    const a = holders.get(orcid)?.find((holder) => clusters.canJoin(holder, b, canShareOrcid));
    if (a === undefined) append(holders, orcid, b);
    else clusters.join(a, b);
  });
}

/** The signatures that share a family name, or a part of one, and a first initial. */
function blocksOf(signatures: Signatures): number[][] {
  const blockAt = memoize<string, number[]>(() => []);
  const blocksFor = memoize(({ name }: Spelling) =>
    [...new Set([name.family, ...name.familyParts])].map((part) => blockAt(blockKey(part, name))),
  );
  const blocks: number[][] = [];
  signatures.spelling.forEach((spelling, signature) => {
    for (const block of blocksFor(spelling)) if (block.push(signature) === 2) blocks.push(block);
  });
  return blocks;
}

/** Strongest first, so that a "J. Smith" between a John and a Jane goes to the likelier. */
function joinByEvidence(links: Link[], { signatures, clusters, namesakes }: Context): void {
  const holds = ({ a, b, weight }: Link) => {
    const [x, y] = [signatures.spelling[a]!, signatures.spelling[b]!];
    if (x.name.family !== y.name.family && weight < VARIANT_FAMILY_WEIGHT) return false;
    return weight >= MARGIN + CAUTION * Math.log(Math.max(namesakes(x), namesakes(y)));
  };
  for (const { a, b } of links.filter(holds).sort((x, y) => y.weight - x.weight)) {
    if (clusters.canJoin(a, b)) clusters.join(a, b);
  }
}

/** Joins a rare name to the one person whom it can mean, fullest spellings first. */
function joinByRareName(block: number[], context: Context): void {
  const { articles, signatures, clusters, namesakes } = context;
  const nameOf = (signature: number) => signatures.spelling[signature]!.name;
  const yearOf = (signature: number) => articles[signatures.article[signature]!]!.year ?? NaN;
  const rare = block.filter((signature) => namesakes(signatures.spelling[signature]!) < RARE);
  for (const family of groupBy(rare, (signature) => nameOf(signature).family).values()) {
    const fullness = (signature: number) => nameOf(signature).given.join('').length;
    const people: number[] = [];
    for (const b of family.sort((x, y) => fullness(y) - fullness(x))) {
      if (people.some((a) => clusters.find(a) === clusters.find(b))) continue;
      const fits = people.filter(
        (a) => !(Math.abs(yearOf(a) - yearOf(b)) > LONGEST_SILENCE_YEARS) && clusters.canJoin(a, b),
      );
      if (fits.length === 1) clusters.join(fits[0]!, b);
      else people.push(b);
    }
  }
}
