import { expect, it } from 'vitest';
import { identifierOf } from '../../../src/formats/articles/identifiers';
import { first, ris } from './reading';

it.each([
  [' 123 ', 'pmid:123'],
  ['PMID: 123', 'pmid:123'],
  ['https://pubmed.ncbi.nlm.nih.gov/123/', 'pmid:123'],
  ['http://www.ncbi.nlm.nih.gov/pubmed/123', 'pmid:123'],
  ['pmc456', 'pmcid:PMC456'],
  ['https://pmc.ncbi.nlm.nih.gov/articles/PMC456/', 'pmcid:PMC456'],
  ['10.5555/Moss.1.', 'doi:10.5555/moss.1'],
  ['doi:10.1/X', 'doi:10.1/x'],
  ['DOI 10.5555/A(1)2', 'doi:10.5555/a(1)2'],
  ['https://dx.doi.org/10.5555%2FMoss?via=mail', 'doi:10.5555/moss'],
  ['https://doi-org.proxy.example.edu/10.5555/moss', 'doi:10.5555/moss'],
  ['https://press.example.org/doi/full/10.5555/moss', 'doi:10.5555/moss'],
  ['2020A&A...999A...1Q', 'bibcode:2020A&A...999A...1Q'],
  [
    'https://ui.adsabs.harvard.edu/abs/2020A%26A...999A...1Q/abstract',
    'bibcode:2020A&A...999A...1Q',
  ],
  ['2101.99999v2', 'arxiv:2101.99999'],
  ['arXiv:astro-ph/9913001', 'arxiv:astro-ph/9913001'],
  ['math.GT/0313001', 'arxiv:math/0313001'],
  ['https://arxiv.org/pdf/2101.99999v3.pdf', 'arxiv:2101.99999'],
  ['10.48550/arXiv.2101.99999', 'arxiv:2101.99999'],
  ['2021arXiv210199999Q', 'arxiv:2101.99999'],
  ['2011arXiv1109.9999Q', 'arxiv:1109.9999'],
  ['2004astro.ph.11999Q', 'arxiv:astro-ph/0411999'],
  ['WOS:000000000000001', 'wos:000000000000001'],
  ['2-s2.0-00000000001', 'scopus:00000000001'],
  ['ISBN 0-00-000000-0', 'isbn:9780000000002'],
  ['KEY:Quill 2020', 'key:Quill 2020'],
  ['Quill2020', undefined],
  ['pmid:moss', undefined],
  ['https://example.org/123', undefined],
  ['', undefined],
])('reads %j as %s', (text, id) => {
  expect(identifierOf(text)).toBe(id);
  if (id) expect(identifierOf(id)).toBe(id);
});

it.each([
  [['DO  - https://doi.org/10.5555/A', 'DO  - 10.5555/a'], ['doi:10.5555/a']],
  [['L3  - 10.5555/a'], ['doi:10.5555/a']],
  [['DO  - 10.5555/a', 'UR  - https://doi.org/10.5555/book'], ['doi:10.5555/a']],
  [['DO  - 10.48550/arXiv.2101.99999'], ['arxiv:2101.99999', 'doi:10.48550/arxiv.2101.99999']],
  [['AN  - 123'], []],
  [
    ['AN  - 123', 'DP  - NLM', 'C2  - PMC4'],
    ['pmid:123', 'pmcid:PMC4'],
  ],
  [['C2  - 123', 'DB  - Scopus'], ['pmid:123']],
  [
    ['C5  - 123', 'U2  - L900001', 'DB  - Embase'],
    ['pmid:123', 'embase:900001'],
  ],
  [['C3  - PUBMED 123,EMBASE 900001'], ['pmid:123', 'embase:900001']],
  [
    ['U1  - 123 [PMID]', 'ID  - 7'],
    ['pmid:123', 'key:7'],
  ],
  [['N1  - Erratum in: Moss. 2021. doi: 10.5555/other. PMID: 9'], []],
  [['SN  - 9780000000002'], []],
])('finds in RIS %j the ids %j', async (lines, ids) => {
  expect((await first(ris('TI  - Moss', ...lines))).ids).toEqual(ids);
});

it.each([
  [['UR  - https://arxiv.org/abs/2101.99999'], 'preprint'],
  [['JO  - arXiv preprint arXiv:2101.99999'], 'preprint'],
  [['JO  - bioRxiv'], 'preprint'],
  [['DO  - 10.1101/2020.01.01.999999'], 'preprint'],
  [['DO  - 10.1101/gr.999999'], 'article'],
  [['UR  - https://arxiv.org/abs/2101.99999', 'DO  - 10.5555/a'], 'article'],
])('takes %j for a %s', async (lines, kind) => {
  expect((await first(ris('TI  - Moss', ...lines))).kind).toBe(kind);
});
