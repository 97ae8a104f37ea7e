import type { Draft } from './draft';
import type { JsonFormat } from './json';
import { person } from './names';
import { chemical, documentId } from './pubtator';
import { plainText } from './text';
import { contentOf, Element, isObject, select, textAt, textsAt } from './tree';
import type { XmlFormat } from './xml';

/** PubTator's annotated documents. */
export const BIOC_XML: XmlFormat = {
  format: 'BioC XML',
  signature: /BioC\.dtd|[<:](?:passage|infon)[\s>]/,
  elements: ['document'],
  draftOf: (document) => draftOf(document, 'passage', 'annotation'),
};

export const BIOC_JSON: JsonFormat = {
  format: 'BioC JSON',
  fits: (document) => 'passages' in document,
  draftOf: (document) => draftOf(document, 'passages', 'annotations'),
};

function draftOf(document: unknown, passageKey: string, annotationKey: string): Draft {
  const passages = select(document, passageKey);
  const ofType = (pattern: RegExp) =>
    passages.filter((passage) => pattern.test(infonsOf(passage).get('type') ?? ''));
  const [titles, abstracts] = [ofType(/^(?:title|front)$/i), ofType(/^abstract/i)];
  const facts = infonsOf(titles[0]);
  const fact = (key: string) => (facts.get(key) ? [facts.get(key)!] : undefined);

  // A full text is named by its PMC number, and states its PMID.
  const pmcid = fact('article-id_pmc');
  const isFullText = facts.get('type') === 'front';
  return {
    ...(isFullText ? { pmid: fact('article-id_pmid') } : documentId(textAt(document, 'id'))),
    pmcid,
    doi: fact('article-id_doi'),
    title: titles.flatMap((passage) => textsAt(passage, 'text')),
    abstract: abstracts.flatMap((passage) => textsAt(passage, 'text')),
    year: fact('year'),
    venue: fact('journal')?.[0]?.split(/[;.]/, 1),
    authors: [...facts].flatMap(([key, value]) => {
      const name =
        /^name_\d+$/.test(key) && /^surname:([^;]*)(?:;given-names:([^;]*))?/.exec(value);
      return name ? person(plainText(name[1]!), plainText(name[2] ?? '')) : [];
    }),
    substances: [...titles, ...abstracts]
      .flatMap((passage) => select(passage, annotationKey))
      .flatMap((annotation) => {
        const infons = infonsOf(annotation);
        const concept = infons.get('identifier') ?? infons.get('MESH');
        return infons.get('type') === 'Chemical'
          ? chemical(textAt(annotation, 'text'), concept)
          : [];
      }),
  };
}

function infonsOf(node: unknown): Map<string, string> {
  if (node instanceof Element) {
    return new Map(select(node, 'infon').map((infon) => [textAt(infon, '@key'), contentOf(infon)]));
  }
  const [infons] = select(node, 'infons');
  const pairs = Object.entries(isObject(infons) ? infons : {});
  return new Map(pairs.map(([key, value]) => [key, contentOf(value)]));
}
