import { append } from '../../base/collections';
import type { Contributor } from '../record';
import { MAX_NAME_LENGTH, parseName } from './names';
import { plainText } from './text';

/** Past this many authors with one family name and initial, none is looked for. */
const MAX_NAMESAKES = 50;

function orcidIn(text: string | undefined): string | undefined {
  const parts = text && /\b(\d{4})[- ]?(\d{4})[- ]?(\d{4})[- ]?(\d{3}[\dX])\b/i.exec(text);
  return parts ? parts.slice(1).join('-').toUpperCase() : undefined;
}

/** Gives an author the ORCID or database id that `text` holds, if it holds one. */
export function addAuthorId(author: Contributor, text: string): void {
  const orcid = orcidIn(text);
  const openAlex = /openalex\.org\/(A\d+)$/.exec(text)?.[1];
  if (orcid) author.orcid ??= orcid;
  else if (openAlex) (author.ids ??= []).push(`openalex:${openAlex}`);
  else if (/^[A-Z]{1,3}-\d{4}-\d{4}$/.test(text)) (author.ids ??= []).push(`wos:${text}`);
  else if (/^\d{10,11}$/.test(text)) (author.ids ??= []).push(`scopus:${text}`);
}

export function addAffiliation(author: Contributor, text: string): void {
  const affiliation = plainText(text);
  if (affiliation.length > 1) (author.affiliations ??= []).push(affiliation);
}

/** Reads lists that name their authors ("Doe, J/0000-…; …"), or that run parallel to them. */
export function tieAuthorIds(authors: Contributor[], lists: readonly string[]): void {
  const find = finder(authors);
  for (const list of lists) {
    const entries = list.split(/[;|]/).map(plainText);
    if (entries.length > authors.length && entries.at(-1) === '') entries.pop();
    for (const [i, entry] of entries.entries()) {
      const slash = entry.includes('.org/') ? -1 : entry.lastIndexOf('/');
      const inPlace = entries.length === authors.length ? authors[i] : undefined;
      const author = slash === -1 ? inPlace : find(entry.slice(0, slash));
      if (author) addAuthorId(author, entry.slice(slash + 1).trim());
    }
  }
}

/** Gives each address to the authors that it names, and returns those that name none. */
export function tieAffiliations(authors: Contributor[], fields: readonly string[]): string[] {
  const find = finder(authors);
  const untied: string[] = [];
  const give = (owners: (Contributor | undefined)[], address: string) => {
    const plain = address.trim();
    for (const owner of owners)
      if (owner && plain.length > 1) (owner.affiliations ??= []).push(plain);
    if (!owners.some(Boolean)) untied.push(address);
  };
  for (const field of fields) {
    if (/^[A-Z]{2,3}\(/.test(field)) {
      // ADS: "AA(address), AB(address)", with letters for the authors' places.
      for (const part of plainText(field).split(/(?<=\))[,;] (?=[A-Z]{2,3}\()/)) {
        const open = part.indexOf('(');
        give([authors[placeOf(part.slice(0, open))]], part.slice(open + 1, -1));
      }
    } else if (/^[[(]/.test(field)) {
      // Web of Science: "[Doe, J; Roe, R] address". Embase: "(Doe J., e-mail; Roe R.) address".
      for (const part of field.split(/[;\n] ?(?=[[(])/).map(plainText)) {
        const close = part.indexOf(part.startsWith('[') ? ']' : ')');
        const names = part.slice(1, Math.max(close, 0)).split(';');
        const owners = names.map((name) => find(name.includes('@') ? name.split(',')[0]! : name));
        give(owners, part.slice(close + 1));
      }
    } else {
      for (const address of field.split(/[;\n]/)) untied.push(address);
    }
  }
  return untied;
}

/** AA is 0, AB is 1, BA is 26. */
function placeOf(letters: string): number {
  const place = Array.from(letters).reduce((n, letter) => n * 26 + letter.charCodeAt(0) - 65, 0);
  return letters.length > 2 ? place + 26 * 26 : place;
}

/** Finds the one author whom another spelling of a name can mean. */
function finder(authors: Contributor[]): (name: string) => Contributor | undefined {
  const fold = (text = '') => text.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();
  const keyOf = ({ family, given }: Contributor) => `${fold(family)} ${fold(given).slice(0, 1)}`;
  const firstName = ({ given }: Contributor) => fold(given?.split(/[ -]/)[0]);
  let index: Map<string, Contributor[]> | undefined;
  return (name) => {
    if (name.length > MAX_NAME_LENGTH) return undefined;
    if (!index) {
      index = new Map();
      for (const author of authors) append(index, keyOf(author), author);
    }
    const wanted = parseName(name.trim());
    const namesakes = index.get(keyOf(wanted)) ?? [];
    if (namesakes.length > MAX_NAMESAKES) return undefined;
    const same = namesakes.filter(({ given }) => fold(given) === fold(wanted.given));
    const close = namesakes.filter((author) => {
      const [a, b] = [firstName(author), firstName(wanted)];
      return a.startsWith(b) || b.startsWith(a);
    });
    return same.length === 1 ? same[0] : close.length === 1 ? close[0] : undefined;
  };
}
