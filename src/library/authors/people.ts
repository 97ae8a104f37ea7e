import { groupIndexes, increment, topIndexes, unique } from '../../base/collections';
import { UserError } from '../../base/errors';
import { partAt, textAt } from '../../base/packed';
import { count } from '../../base/wording';
import { indexIds, type Catalogue } from '../catalogue';
import { wordsOf } from '../fold';
import { nameFinder } from './name-search';
import { fullnessOf } from './names';
import { NOBODY, type Slot } from './resolve';

export interface Person {
  /** Their first place in an author list, as in `pmid:1#2`. */
  id: string;
  /** The fullest spelling. */
  name: string;
  spellings: string[];
  orcid?: string;
  articles: number;
  firstYear?: number;
  lastYear?: number;
  latestTitle: string;
  /** Why this is probably several people. */
  doubt?: string;
}

const MOST_ARTICLES_A_YEAR = 150;
const LONGEST_CAREER_YEARS = 70;
const LISTED_NAMESAKES = 5;

/** The people of a library, by the numbers that its authorship gives them. */
export class People {
  /** How many articles each has. */
  readonly output: Int32Array;
  /** Each person's places in the catalogue's author lists. */
  private readonly places: ReturnType<typeof groupIndexes>;
  private findNames?: ReturnType<typeof nameFinder>;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly authorship: Int32Array,
  ) {
    const people = authorship.reduce((most, person) => Math.max(most, person + 1), 0);
    this.places = groupIndexes(authorship, people);
    const { starts } = this.places;
    this.output = starts.subarray(1).map((end, person) => end - starts[person]!);
  }

  /** Undefined for a collective author. */
  at({ article, position }: Slot): number | undefined {
    const person = this.listOf(article)[position];
    return person === NOBODY ? undefined : person;
  }

  authorsOf(article: number): number[] {
    return Array.from(this.listOf(article)).filter((person) => person !== NOBODY);
  }

  /** In order of import. */
  slotsOf(person: number): Slot[] {
    return Array.from(this.placesOf(person), (place) => this.slotAt(place));
  }

  idOf(person: number): string {
    const { article, position } = this.slotAt(this.placesOf(person)[0]!);
    return `${this.catalogue.articles[article]!.id}#${position + 1}`;
  }

  nameOf(person: number): string {
    return this.spellingsOf(person).reduce((a, b) => (fullnessOf(b) > fullnessOf(a) ? b : a));
  }

  /** Oldest first. */
  articlesOf(person: number): number[] {
    const yearOf = (article: number) => this.catalogue.articles[article]!.year ?? 0;
    const articles = this.slotsOf(person).map(({ article }) => article);
    return articles.sort((a, b) => yearOf(a) - yearOf(b));
  }

  describe(person: number): Person {
    const { articles: all, authors } = this.catalogue;
    const articles = this.articlesOf(person).map((article) => all[article]!);
    const years = articles.flatMap(({ year }) => year ?? []);
    const orcids = Array.from(this.placesOf(person), (place) => textAt(authors.orcids, place));
    return {
      id: this.idOf(person),
      name: this.nameOf(person),
      spellings: this.spellingsOf(person),
      orcid: orcids.find(Boolean),
      articles: articles.length,
      firstYear: years[0],
      lastYear: years.at(-1),
      latestTitle: articles.at(-1)!.title,
      doubt: doubtAbout(years),
    };
  }

  /** Those with a spelling whose words begin with the typed ones, most prolific first. */
  search(text: string, top = Infinity): number[] {
    const words = wordsOf(text);
    if (words.length === 0) return topIndexes(this.output, top);
    this.findNames ??= nameFinder(this.catalogue.authors.names.joined);
    return this.ranked(this.findNames(words), top);
  }

  /** The one person meant by an id, an ORCID, or a name in either order. */
  find(text: string): number {
    const found = this.candidates(text.trim());
    if (found.length === 1) return found[0]!;
    if (found.length === 0) {
      throw new UserError(`No author in the library is called "${text}". Check the spelling.`);
    }
    const listed = found.slice(0, LISTED_NAMESAKES).map((person) => {
      const { id, name, articles } = this.describe(person);
      return `${id} (${name}; ${count(articles, 'article')})`;
    });
    throw new UserError(
      `"${text}" could be ${found.length} people. Give one's id instead, such as ${listed.join(', ')}.`,
    );
  }

  private candidates(text: string): number[] {
    const [, id, place] = /^(.+)#(\d+)$/.exec(text) ?? [];
    if (id) {
      const [article] = indexIds(this.catalogue.articles).get(id) ?? [];
      const person = article === undefined ? article : this.at({ article, position: +place! - 1 });
      return person === undefined ? [] : [person];
    }
    const orcid = /\d{4}-\d{4}-\d{4}-\d{3}[\dX]/.exec(text.toUpperCase())?.[0];
    if (orcid) {
      const { joined, starts } = this.catalogue.authors.orcids;
      const found = [...joined.matchAll(new RegExp(orcid, 'g'))];
      return this.ranked(found.map(({ index }) => partAt(starts, index)));
    }

    const inAnyOrder = (name: string) => wordsOf(name).sort().join(' ');
    const [similar, typed] = [this.search(text), inAnyOrder(text)];
    const exact = similar.filter((person) =>
      this.spellingsOf(person).some((name) => inAnyOrder(name) === typed),
    );
    return exact.length > 0 ? exact : similar;
  }

  /** The people at these places. */
  private ranked(places: number[], top = Infinity): number[] {
    const found = new Uint8Array(this.output.length);
    for (const place of places) found[this.authorship[place]!] = 1;
    return topIndexes(this.output, top, (person) => found[person] === 1);
  }

  private listOf(article: number): Int32Array {
    const { starts } = this.catalogue.authors;
    return this.authorship.subarray(starts[article], starts[article + 1]);
  }

  private placesOf(person: number): Int32Array {
    const { starts, members } = this.places;
    return members.subarray(starts[person], starts[person + 1]);
  }

  private slotAt(place: number): Slot {
    const { starts } = this.catalogue.authors;
    const article = partAt(starts, place);
    return { article, position: place - starts[article]! };
  }

  private spellingsOf(person: number): string[] {
    const { names } = this.catalogue.authors;
    return unique(Array.from(this.placesOf(person), (place) => textAt(names, place).trimEnd()));
  }
}

function doubtAbout(sortedYears: number[]): string | undefined {
  const span = (sortedYears.at(-1) ?? 0) - (sortedYears[0] ?? 0);
  if (span > LONGEST_CAREER_YEARS) return `a career of ${span} years`;
  const output = new Map<number, number>();
  for (const year of sortedYears) increment(output, year);
  const busy = [...output].find(([, articles]) => articles > MOST_ARTICLES_A_YEAR);
  return busy && `${busy[1]} articles in ${busy[0]}`;
}
