import { unique } from '../../base/collections';
import { Partition } from '../partition';
import { Field } from '../sketch';
import { areCompatible, givenNamesAgree, type Name } from './names';
import type { Signatures } from './signatures';

/** What is known of the person behind some signatures. */
interface Cluster {
  names: Name[];
  articles: Set<number>;
  /** Its hash. */
  orcid?: number;
  /** Which of the user's corrections this person is. */
  pin?: number;
}

/** Signatures gathered into people. */
export class Clusters {
  private readonly partition: Partition;
  /** The signatures of one person form a ring. */
  private readonly next: Int32Array;
  /** Made on demand, since most people are never compared. */
  private readonly described = new Map<number, Cluster>();

  constructor(private readonly signatures: Signatures) {
    this.partition = new Partition(signatures.count);
    this.next = new Int32Array(signatures.count).map((_, signature) => signature);
  }

  /** The first signature of the person who made this one. */
  find(signature: number): number {
    return this.partition.find(signature);
  }

  /** Makes these one person, who is never joined with another that is pinned. */
  pin(signatures: number[], pin: number): void {
    for (const signature of signatures) {
      this.join(signatures[0]!, signature);
      this.describe(signature).pin = pin;
    }
  }

  /** Whether two are apart, and nothing known of them says that they must stay so. */
  canJoin(a: number, b: number, sameName: (x: Name, y: Name) => boolean = areCompatible): boolean {
    if (this.find(a) === this.find(b)) return false;
    const [x, y] = smallerFirst(this.describe(a), this.describe(b));
    if (differ(x.orcid, y.orcid) || differ(x.pin, y.pin)) return false;
    for (const article of x.articles) if (y.articles.has(article)) return false;
    return x.names.every(
      (ours) =>
        y.names.includes(ours) ||
        y.names.every((theirs) => x.names.includes(theirs) || sameName(ours, theirs)),
    );
  }

  join(a: number, b: number): void {
    const [x, y] = [this.find(a), this.find(b)];
    if (x === y) return;
    if (this.described.has(x) || this.described.has(y)) {
      const [smaller, larger] = smallerFirst(this.describe(x), this.describe(y));
      for (const article of smaller.articles) larger.articles.add(article);
      larger.names = unique([...larger.names, ...smaller.names]);
      larger.orcid ??= smaller.orcid;
      larger.pin ??= smaller.pin;
      this.described.set(Math.min(x, y), larger).delete(Math.max(x, y));
    }
    [this.next[x], this.next[y]] = [this.next[y]!, this.next[x]!];
    this.partition.join(x, y);
  }

  private describe(signature: number): Cluster {
    const first = this.find(signature);
    let cluster = this.described.get(first);
    if (cluster) return cluster;
    cluster = { names: [], articles: new Set(), orcid: undefined, pin: undefined };
    const { article } = this.signatures;
    let member = first;
    do {
      const name = this.signatures.nameOf(member);
      if (!cluster.names.includes(name)) cluster.names.push(name);
      cluster.articles.add(article[member]!);
      cluster.orcid ??= this.signatures.field(member, Field.orcid) || undefined;
    } while ((member = this.next[member]!) !== first);
    this.described.set(first, cluster);
    return cluster;
  }
}

function smallerFirst(x: Cluster, y: Cluster): [Cluster, Cluster] {
  return x.articles.size <= y.articles.size ? [x, y] : [y, x];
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
