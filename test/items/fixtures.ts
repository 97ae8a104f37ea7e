import { readFileSync } from 'node:fs';
import { loadVocabulary } from '../../src/items/load';

export const source = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });

/** Loads files given as `{ name: text }`. */
export const loadFiles = (files) =>
  loadVocabulary(Object.entries(files).map(([name, text]) => source(name, text)));

export const vocabularyOf = async (text, name = 'sample.txt') =>
  (await loadFiles({ [name]: text })).vocabulary;

export const starterFile = (name) => ({
  name,
  bytes: readFileSync(new URL(`../../media/vocabularies/${name}`, import.meta.url)),
});

export const starter = async (name, ...more) =>
  (await loadVocabulary([starterFile(name), ...more])).vocabulary;

export const article = (fields) => ({ ids: [], title: '', authors: [], ...fields });

/** An OBO file from `{ id: [parent ids] }`, in which each term's name is its id. */
export const ontology = (parents) =>
  Object.entries(parents)
    .flatMap(([id, list]) => [
      '[Term]',
      `id: ${id}`,
      `name: ${id}`,
      ...list.map((p) => `is_a: ${p}`),
    ])
    .join('\n');
