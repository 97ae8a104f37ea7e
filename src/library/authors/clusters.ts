import { Partition } from '../partition';
import { areCompatible, givenNamesAgree, type Name } from './names';
import type { Signatures } from './signatures';

/** What is known of the person behind some signatures. */
interface Cluster {
  names: Name[];
  articles: Set<number>;
  orcid?: string;
  /** Which of the user's corrections this person is. */
  pin?: number;
}

/** Signatures gathered into people. Only the user's word joins two that contradict each other. */
export class Clusters {
  private readonly partition: Partition;
  /** Made on demand, since most signatures are never compared. */
  private readonly clusters: (Cluster | undefined)[];

  constructor(private readonly signatures: Signatures) {
    this.partition = new Partition(signatures.count);
    this.clusters = new Array<undefined>(signatures.count);
  }

  /** The first signature of the person who made this one. */
  find(signature: number): number {
    return this.partition.find(signature);
  }

  pin(signatures: number[], pin: number): void {
    for (const signature of signatures) {
      this.join(signatures[0]!, signature);
      this.at(signature).pin = pin;
    }
  }

  canJoin(a: number, b: number, sameName: (x: Name, y: Name) => boolean = areCompatible): boolean {
    const [x, y] = this.smallerFirst(a, b);
    if (x === y || differ(x.orcid, y.orcid) || differ(x.pin, y.pin)) return false;
    for (const article of x.articles) if (y.articles.has(article)) return false;
    return x.names.every(
      (ours) =>
        y.names.includes(ours) ||
        y.names.every((theirs) => x.names.includes(theirs) || sameName(ours, theirs)),
    );
  }

  join(a: number, b: number): void {
    const [x, y] = this.smallerFirst(a, b);
    if (x === y) return;
    for (const article of x.articles) y.articles.add(article);
    for (const name of x.names) if (!y.names.includes(name)) y.names.push(name);
    y.orcid ??= x.orcid;
    y.pin ??= x.pin;
    this.clusters[this.find(a)] = this.clusters[this.find(b)] = undefined;
    this.clusters[this.partition.join(a, b)] = y;
  }

  private smallerFirst(a: number, b: number): [Cluster, Cluster] {
    const [x, y] = [this.at(a), this.at(b)];
    return x.articles.size <= y.articles.size ? [x, y] : [y, x];
  }

  private at(signature: number): Cluster {
    const first = this.find(signature);
    const { spelling, article, author } = this.signatures;
    return (this.clusters[first] ??= {
      names: [spelling[first]!.name],
      articles: new Set([article[first]!]),
      orcid: author[first]!.orcid,
      pin: undefined,
    });
  }
}

/**
 * Under one ORCID a family name may change and Chris may be Christopher. Given names that conflict
 * mean that a publisher put the ORCID on the wrong author.
 */
export function canShareOrcid(a: Name, b: Name): boolean {
  const [x = '', y = ''] = [a.given[0], b.given[0]];
  const shortened = x.length > 2 && y.length > 2 && (x.startsWith(y) || y.startsWith(x));
  return givenNamesAgree(a.given, b.given) || (shortened && a.family === b.family);
}

function differ<T>(a: T | undefined, b: T | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}
