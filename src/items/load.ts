import { unique } from '../base/collections';
import { UserError } from '../base/errors';
import { count, listOf } from '../base/wording';
import type { Problem, Source } from '../formats/source';
import { newTerm, type Equivalence, type Term } from '../formats/vocabularies/content';
import { readVocabularyFiles, type NamedFile } from '../formats/vocabularies/read';
import { assemble } from './assemble';
import { holdsClusters, mergeClusters } from './clusters/merge';
import { Draft } from './draft';
import { createLookup, itemsNamed } from './lookup';
import type { Vocabulary } from './vocabulary';

export interface LoadedVocabulary {
  vocabulary: Vocabulary;
  files: { name: string; format: string; problems: Problem[] }[];
}

/** Makes one vocabulary of its files, whatever their order. */
export async function loadVocabulary(sources: Source[]): Promise<LoadedVocabulary> {
  const files = await readVocabularyFiles(sources);
  const contents = withItems(files);
  const draft = new Draft();
  let vocabulary: Vocabulary;
  if (contents.some(holdsClusters)) {
    const foreign = mergeClusters(draft, contents, addEquivalences);
    vocabulary = { ...(await assemble('clusters', draft)), foreign };
  } else {
    mergeTerms(draft, contents);
    vocabulary = await assemble(areCompounds(draft.terms) ? 'compounds' : 'terms', draft);
  }
  if (vocabulary.ids.length === 0) throw noItems(files, vocabulary.foreign.size > 0);
  for (const file of contents) addLinks(vocabulary, file);
  return {
    vocabulary,
    files: files.map(({ name, format, problems }) => ({
      name,
      format,
      problems: problems.sort((a, b) => a.line - b.line),
    })),
  };
}

/** Where no other file lists items, each row of an alias table is one. */
function withItems(files: NamedFile[]): NamedFile[] {
  if (files.some(({ holds }) => holds === 'terms' || holds === 'catalogue')) return files;
  return files.map((file) => {
    if (file.holds !== 'aliases') return file;
    const terms = file.rows.flatMap(({ ids, names: [name, ...synonyms] }) =>
      name ? [{ ...newTerm(ids[0] ?? name, name), synonyms, otherIds: ids.slice(1) }] : [],
    );
    return { holds: 'terms', name: file.name, format: file.format, problems: file.problems, terms };
  });
}

/** Where files disagree, the largest one is right. */
function mergeTerms(draft: Draft, files: NamedFile[]): void {
  const lists = files.flatMap((file) => {
    if (file.holds === 'terms') return [file.terms];
    if (file.holds !== 'catalogue') return [];
    return [
      file.objects.map(({ names: [name = '', ...synonyms], features }) => {
        return { ...newTerm(name, name), synonyms, features };
      }),
    ];
  });
  lists.sort((a, b) => b.length - a.length);
  for (const [rank, terms] of lists.entries()) {
    for (const term of terms) {
      // A plain list has no ids. Laid over an ontology, it means that ontology's terms.
      const known = rank > 0 && term.id === term.name ? draft.find(term.name) : undefined;
      draft.add(known === undefined ? term : { ...term, id: draft.terms[known]!.id });
    }
  }
  for (const file of files) if ('rows' in file) addEquivalences(draft, file, file.rows);
}

function addEquivalences(draft: Draft, file: NamedFile, rows: Equivalence[]): void {
  const strays = rows.filter((row) => !draft.addEquivalence(row));
  reportStrays(
    file,
    strays.map(({ line, ids, names }) => ({ line, item: names[0] ?? ids[0] ?? '' })),
  );
}

function addLinks(vocabulary: Vocabulary, file: NamedFile): void {
  if (file.holds !== 'links') return;
  const lookup = createLookup(vocabulary);
  const strays = file.links.filter(({ item, article }) => {
    const ids = itemsNamed(lookup, item).map(({ id }) => id);
    if (ids.length === 0) return true;
    vocabulary.links.set(article, unique([...(vocabulary.links.get(article) ?? []), ...ids]));
    return false;
  });
  reportStrays(file, strays);
}

/** A supplement often covers more than the vocabulary does, so its stray rows are one problem. */
function reportStrays(file: NamedFile, strays: { line: number; item: string }[]): void {
  const [first] = strays;
  if (!first) return;
  file.problems.push({
    line: first.line,
    message: `Skipped ${count(strays.length, 'row')} about items that the vocabulary lacks, starting with "${first.item}".`,
  });
}

function areCompounds(terms: Term[]): boolean {
  return (
    terms.filter(({ id, smiles }) => smiles || id.startsWith('CHEBI:')).length > terms.length / 2
  );
}

function noItems(files: NamedFile[], onlyForeign: boolean): UserError {
  const names = listOf(files.map(({ name }) => name));
  return new UserError(`Found no items in ${names}. ${whyNoItems(files, onlyForeign)}`);
}

function whyNoItems(files: NamedFile[], onlyForeign: boolean): string {
  if (onlyForeign) {
    return 'Globular clusters and galaxies are not open clusters. Choose a catalogue of open clusters.';
  }
  if (files.every(({ holds }) => holds === 'layout')) {
    return 'A ReadMe only describes a table. Add the two together.';
  }
  if (files.some((file) => 'rows' in file || 'links' in file)) {
    return 'Links and mappings only add to a vocabulary. Add them together with its own file.';
  }
  const [problem] = files.flatMap(({ problems }) => problems);
  return problem ? `Line ${problem.line}: ${problem.message}` : 'Check that the file is complete.';
}
