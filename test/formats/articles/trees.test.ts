import { describe, expect, it } from 'vitest';
import { first, read } from './reading';

const ORCID = '0000-0000-0000-0001';
const article = (title) =>
  `<PubmedArticle><MedlineCitation><Article><ArticleTitle>${title}</ArticleTitle></Article></MedlineCitation></PubmedArticle>`;

async function outcome(text) {
  const { records, problems } = await read(text);
  return [records.map(({ record }) => record.title), problems.map(({ line }) => line)];
}

describe('XML', () => {
  it('reads every part of a PubMed record, and no id of another work', async () => {
    const text = `<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>7</PMID><Article>
      <Journal><JournalIssue><PubDate><MedlineDate>1998 Dec-1999 Jan</MedlineDate></PubDate></JournalIssue></Journal>
      <ArticleTitle>H<sub>2</sub>O in <i>Mossia</i> <mml:math> <mml:mi>x</mml:mi> <mml:mn>1</mml:mn> </mml:math></ArticleTitle>
      <Abstract><AbstractText Label="AIM">Look.</AbstractText><AbstractText>Find.</AbstractText></Abstract>
      <AuthorList CompleteYN="N"><Author><LastName>Quill</LastName><Initials>ZA</Initials>
        <Identifier Source="ORCID">https://orcid.org/${ORCID}</Identifier>
        <AffiliationInfo><Affiliation>Moon</Affiliation></AffiliationInfo></Author>
        <Author><CollectiveName>Frost Watchers</CollectiveName></Author></AuthorList></Article>
      <ChemicalList><Chemical><NameOfSubstance UI="C999999">glimmerol</NameOfSubstance></Chemical></ChemicalList>
      <CommentsCorrectionsList><CommentsCorrections><PMID>8</PMID></CommentsCorrections></CommentsCorrectionsList>
      <MeshHeadingList><MeshHeading><DescriptorName UI="D999999">Moss</DescriptorName></MeshHeading></MeshHeadingList>
      </MedlineCitation><PubmedData><ReferenceList><Reference><ArticleIdList>
      <ArticleId IdType="doi">10.5555/cited</ArticleId></ArticleIdList></Reference></ReferenceList>
      </PubmedData></PubmedArticle></PubmedArticleSet>`;
    expect(await first(text)).toEqual({
      ...{ ids: ['pmid:7'], title: 'H2O in Mossia x1', abstract: 'AIM: Look. Find.' },
      authors: [
        { family: 'Quill', given: 'Z. A.', orcid: ORCID, affiliations: ['Moon'] },
        { family: 'Frost Watchers', collective: true },
      ],
      ...{ moreAuthors: true, year: 1998, date: '1998-12' },
      mesh: [{ name: 'Moss', id: 'MESH:D999999' }],
      substances: [{ name: 'glimmerol', id: 'MESH:C999999' }],
    });
  });

  it.each([
    [
      '<PubmedBookArticle><BookDocument><Book><BookTitle>Moss</BookTitle><PubDate><Year>2009</Year></PubDate></Book></BookDocument></PubmedBookArticle>',
      { title: 'Moss', year: 2009, kind: 'book' },
    ],
    [
      '<responseWrapper><resultList><result><id>PPR1</id><source>PPR</source><authorString>Quill ZA, Tarn B.</authorString></result></resultList></responseWrapper>',
      { ids: ['europepmc:PPR1'], kind: 'preprint', authors: [{ given: 'Z. A.' }, { given: 'B.' }] },
    ],
    [
      '<collection><document><id>7</id><passage><infon key="type">title</infon><text>Moss</text><annotation><infon key="type">Chemical</infon><infon key="identifier">MESH:D999999</infon><text>Moss</text></annotation></passage></document></collection>',
      { ids: ['pmid:7'], title: 'Moss', substances: [{ name: 'Moss', id: 'MESH:D999999' }] },
    ],
    [
      '<records xmlns="https://ads.harvard.edu/schema/abs/1.1/dc"><record><dc:title>Moss</dc:title><dc:identifier>2020JMadeU..1....1Q</dc:identifier></record></records>',
      { ids: ['bibcode:2020JMadeU..1....1Q'], title: 'Moss' },
    ],
  ])('reads %s', async (text, expected) => {
    expect(await first(text)).toMatchObject(expected);
  });

  it.each([
    ['an unclosed tag', article('<i>B'), ['A', 'C'], [2]],
    ['a record that breaks off', article('B').slice(0, 50), ['A', 'C'], [2]],
    ['deep nesting', article(`${'<i>'.repeat(200)}${'</i>'.repeat(200)}`), ['A', 'C'], [2]],
    ['a record in a comment', `<!-- ${article('B')} -->`, ['A', 'C'], []],
    ['loose characters', article('B & &eacute;\x02'), ['A', 'B & é', 'C'], []],
  ])('goes on after %s', async (_, middle, titles, lines) => {
    expect(await outcome(`<PubmedArticleSet>${article('A')}\n${middle}\n${article('C')}`)).toEqual([
      titles,
      lines,
    ]);
  });

  it('expands no entity that the file defines', async () => {
    const text = `<!DOCTYPE x [<!ENTITY e "expanded">]>${article('&e;')}`;
    expect((await first(text)).title).toBe('&e;');
  });
});

describe('JSON', () => {
  const item = (title) => `{"type": "book", "title": "${title}"}`;
  it.each([
    ['a cut', `[\n ${item('A')},\n {"type": "bo`, ['A'], [3]],
    ['a missing brace', `[\n ${item('A')},\n {"title": "B",\n ${item('C')}\n]`, ['A', 'C'], [3]],
    ['a missing quote', `${item('A')}\n{"title": "B}\n${item('C')}`, ['A', 'C'], [2]],
    ['deep nesting', `${item('A')}\n{"a": ${'['.repeat(500)}\n${item('C')}`, ['A', 'C'], [2]],
    ['an empty object', `[${item('A')},\n{}]`, ['A'], [2]],
    ['two pages', `{"items": [${item('A')}], "meta": {}}{"items": [${item('B')}]}`, ['A', 'B'], []],
    ['an empty page', `{"items": [${item('A')}]}{"items": []}`, ['A'], []],
    ['NaN and a final comma', '{"type": "book", "title": "NaN", "volume": NaN,}', ['NaN'], []],
  ])('keeps what it can after %s', async (_, text, titles, lines) => {
    expect(await outcome(text)).toEqual([titles, lines]);
  });

  it.each([
    [
      {
        message: {
          ...{ DOI: '10.5555/a', title: ['Moss'], subtitle: ['A look'], type: 'posted-content' },
          issued: { 'date-parts': [[2019, 12]] },
          'published-print': { 'date-parts': [[2020, 2]] },
          author: [
            { name: 'Frost Group' },
            { family: 'Tarn', given: 'Bo', 'non-dropping-particle': 'van', ORCID },
          ],
          reference: [{ DOI: '10.5555/cited' }],
        },
      },
      {
        ...{ ids: ['doi:10.5555/a'], title: 'Moss: A look', kind: 'preprint', date: '2020-02' },
        authors: [{ collective: true }, { family: 'van Tarn', orcid: ORCID }],
      },
    ],
    [
      {
        id: 'https://openalex.org/W01',
        abstract_inverted_index: { moss: [0, 2], on: [1] },
        authorships: [{ raw_author_name: 'Bo Tarn', author: { id: 'https://openalex.org/A01' } }],
        referenced_works: ['https://openalex.org/W02'],
      },
      { ids: ['openalex:W01'], abstract: 'moss on moss', authors: [{ ids: ['openalex:A01'] }] },
    ],
    [
      {
        bibcode: '2020JMadeU..1....1Q',
        author: ['Quill, Z.', 'Tarn, B.'],
        author_count: 9,
        aff: ['-', 'Moon; Mars'],
        orcid_pub: ['-', ORCID],
      },
      {
        moreAuthors: true,
        authors: [{ family: 'Quill' }, { orcid: ORCID, affiliations: ['Moon', 'Mars'] }],
      },
    ],
    [
      {
        PubTator3: [
          { id: '7', passages: [{ infons: { type: 'title', year: '2020' }, text: 'Moss' }] },
        ],
      },
      { ids: ['pmid:7'], title: 'Moss', year: 2020 },
    ],
  ])('reads %j', async (value, expected) => {
    expect(await first(JSON.stringify(value))).toMatchObject(expected);
  });
});
