import type { Heading } from '../record';
import { plainText, withoutEntities } from './text';

/** The distinct terms in fields that each hold one term or several. */
export function termsIn(fields: readonly string[]): string[] {
  const terms = new Set(fields.flatMap(split).map((term) => plainText(term).replace(/^\*/, '')));
  terms.delete('');
  return [...terms];
}

/** MeSH descriptors. "*Pyrans/chemistry/*toxicity" is "Pyrans". */
export function descriptorsIn(fields: readonly (string | Heading)[]): Heading[] {
  return headingsIn(fields, (term) => {
    if (!/[*/]/.test(term)) return { name: term };
    const qualifiers = term.search(/\/ ?[*a-z]/);
    return { name: (qualifiers === -1 ? term : term.slice(0, qualifiers)).replace('*', '').trim() };
  });
}

export function substancesIn(fields: readonly (string | Heading)[]): Heading[] {
  return headingsIn(fields, (term) => {
    // Embase: "melanin (8049-97-6)". Scopus: "melanin, 8049-97-6, 77465-45-3".
    const number = /(?: \(|, )(\d{2,7}-\d\d-\d)\b/.exec(term);
    return substance(term.slice(0, number?.index).replace(/,$/, ''), number?.[1]);
  });
}

/** A substance with its CAS, UNII or EC number. NLM writes 0 for none. */
export function substance(name: string, number = ''): Heading {
  if (/^\d+-\d\d-\d$/.test(number)) return { name, id: `CAS:${number}` };
  if (/^[A-Z\d]{10}$/.test(number)) return { name, id: `UNII:${number}` };
  return number.startsWith('EC ') ? { name, id: `EC:${number.slice(3)}` } : { name };
}

function headingsIn(
  fields: readonly (string | Heading)[],
  parse: (term: string) => Heading,
): Heading[] {
  const headings = new Map<string, Heading>();
  const add = (heading: Heading) => {
    if (heading.name && !headings.get(heading.name)?.id) headings.set(heading.name, heading);
  };
  for (const field of fields) {
    if (typeof field === 'string') for (const term of split(field)) add(parse(plainText(term)));
    else add({ ...field, name: plainText(field.name) });
  }
  return [...headings.values()];
}

/** A line break divides terms, unless it only wraps a list that semicolons divide. */
function split(field: string): string[] {
  if (!/[;|\n]/.test(field)) return [field];
  const text = withoutEntities(field);
  const terms = text.split(/[;|]/);
  return terms.length > text.split('\n').length ? terms : text.split(/[;|\n]/);
}
