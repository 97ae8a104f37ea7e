import Papa from 'papaparse';
import { escapeXml as x, workbook } from './reading';

const inverted = ({ family, given }) => `${family}, ${given}`;
const lines = (...parts) => `${parts.flat().join('\n')}\n\n`;
const all = (write) => (works) => works.map(write).join('');
const tag = (name, ...content) => `<${name}>${content.flat().join('')}</${name}>`;
const json = (value) => JSON.stringify(value, null, 1);
const tex = (text) => text.replace(/[&%]/g, '\\$&').replaceAll('é', "{\\'e}");
const wrapped = (text, indent) => text.replace(/(.{30}\S*) (?=\p{Ll})/gu, `$1\n${indent}`);
const HEADER = ['Title', 'Authors', 'Year', 'Journal', 'DOI', 'Abstract'];
const cells = (w) => [
  w.title,
  w.authors.map(inverted).join('; '),
  w.year,
  w.venue,
  w.doi,
  w.abstract,
];

/** Writes works, each with a title, authors, year, venue, DOI and abstract, in each format. */
export const WRITERS = {
  RIS: all((w) =>
    lines(
      'TY  - JOUR',
      `TI  - ${wrapped(w.title, '')}`,
      w.authors.map((a) => `AU  - ${inverted(a)}`),
      `PY  - ${w.year}`,
      `JO  - ${w.venue}`,
      `DO  - ${w.doi}`,
      `AB  - ${wrapped(w.abstract, '')}`,
      'ER  - ',
    ),
  ),
  MEDLINE: all((w, i) =>
    lines(
      `PMID- ${i + 1}`,
      `DP  - ${w.year}`,
      `TI  - ${wrapped(w.title, '      ')}`,
      `LID - ${w.doi} [doi]`,
      `AB  - ${wrapped(w.abstract, '      ')}`,
      w.authors.map((a) => `FAU - ${inverted(a)}`),
      `JT  - ${w.venue}`,
    ),
  ),
  'Web of Science plain text': all((w) =>
    lines(
      'PT J',
      `AF ${w.authors.map(inverted).join('\n   ')}`,
      `TI ${wrapped(w.title, '   ')}`,
      `SO ${w.venue}`,
      `AB ${wrapped(w.abstract, '   ')}`,
      `PY ${w.year}`,
      `DI ${w.doi}`,
      'ER',
    ),
  ),
  'EndNote tagged': all((w) =>
    lines(
      '%0 Journal Article',
      `%T ${w.title}`,
      w.authors.map((a) => `%A ${inverted(a)}`),
      `%D ${w.year}`,
      `%J ${w.venue}`,
      `%R ${w.doi}`,
      `%X ${w.abstract}`,
    ),
  ),
  'RefWorks tagged': all((w) =>
    lines(
      'RT Journal',
      `T1 ${w.title}`,
      w.authors.map((a) => `A1 ${inverted(a)}`),
      `YR ${w.year}`,
      `JF ${w.venue}`,
      `DO ${w.doi}`,
      `AB ${w.abstract}`,
    ),
  ),
  'ADS tagged': all((w) =>
    lines(
      `%R ${w.year}JMadeU..1....1Q`,
      `%T ${w.title}`,
      `%A ${w.authors.map(inverted).join('; ')}`,
      `%J ${w.venue}`,
      `%D 00/${w.year}`,
      `%B ${w.abstract}`,
      `%Y DOI: ${w.doi}`,
    ),
  ),
  BibTeX: all((w, i) =>
    lines(
      `@article{work${i},`,
      `  title = {${tex(wrapped(w.title, '  '))}},`,
      `  author = {${tex(w.authors.map(inverted).join(' and\n  '))}},`,
      `  year = ${w.year},`,
      `  journal = {${tex(w.venue)}},`,
      `  doi = {${w.doi}},`,
      `  abstract = {${tex(w.abstract)}}`,
      '}',
    ),
  ),
  'PubMed XML': (works) =>
    tag(
      'PubmedArticleSet',
      works.map((w) =>
        tag(
          'PubmedArticle',
          tag(
            'MedlineCitation',
            tag(
              'Article',
              tag(
                'Journal',
                tag('JournalIssue', tag('PubDate', tag('Year', w.year))),
                tag('Title', x(w.venue)),
              ),
              tag('ArticleTitle', x(w.title)),
              `<ELocationID EIdType="doi">${w.doi}</ELocationID>`,
              tag('Abstract', tag('AbstractText', x(w.abstract))),
              tag(
                'AuthorList',
                w.authors.map((a) =>
                  tag('Author', tag('LastName', a.family), tag('ForeName', a.given)),
                ),
              ),
            ),
          ),
        ),
      ),
    ),
  'EndNote XML': (works) =>
    tag(
      'xml',
      tag(
        'records',
        works.map((w) =>
          tag(
            'record',
            tag(
              'contributors',
              tag(
                'authors',
                w.authors.map((a) => tag('author', tag('style', inverted(a)))),
              ),
            ),
            tag('titles', tag('title', x(w.title)), tag('secondary-title', x(w.venue))),
            tag('dates', tag('year', w.year)),
            tag('electronic-resource-num', w.doi),
            tag('abstract', x(w.abstract)),
          ),
        ),
      ),
    ),
  'CSL JSON': (works) =>
    json(
      works.map((w) => ({
        title: w.title,
        author: w.authors,
        issued: { 'date-parts': [[w.year]] },
        'container-title': w.venue,
        DOI: w.doi,
        abstract: w.abstract,
      })),
    ),
  'Crossref JSON': (works) =>
    json({
      message: {
        items: works.map((w) => ({
          title: [w.title],
          author: w.authors,
          issued: { 'date-parts': [[w.year]] },
          'container-title': [w.venue],
          DOI: w.doi,
          abstract: `<jats:p>${x(w.abstract)}</jats:p>`,
        })),
      },
    }),
  'OpenAlex JSON': all(
    (w) =>
      `${JSON.stringify({ title: w.title, authorships: w.authors.map((a) => ({ raw_author_name: inverted(a) })), publication_year: w.year, primary_location: { source: { display_name: w.venue } }, doi: `https://doi.org/${w.doi}`, abstract: w.abstract })}\n`,
  ),
  'Europe PMC JSON': (works) =>
    json({
      resultList: {
        result: works.map((w) => ({
          title: w.title,
          authorList: {
            author: w.authors.map((a) => ({ lastName: a.family, firstName: a.given })),
          },
          pubYear: w.year,
          journalTitle: w.venue,
          doi: w.doi,
          abstractText: w.abstract,
        })),
      },
    }),
  'ADS JSON': (works) =>
    json({
      response: {
        docs: works.map((w) => ({
          bibcode: `${w.year}JMadeU..1....1Q`,
          title: [w.title],
          author: w.authors.map(inverted),
          year: `${w.year}`,
          pub: w.venue,
          doi: [w.doi],
          abstract: w.abstract,
        })),
      },
    }),
  CSV: (works) => Papa.unparse([HEADER, ...works.map(cells)]),
  TSV: (works) => Papa.unparse([HEADER, ...works.map(cells)], { delimiter: '\t' }),
  Excel: (works) => workbook([HEADER, ...works.map(cells)]),
};
