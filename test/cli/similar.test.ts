import { expect, it } from 'vitest';
import { planted } from '../articles/indexed';
import { ris, scratch } from './scratch';

const record = ({ title, abstract }, n) =>
  ris({
    ID: `note${n}`,
    TI: `${title} ${n}`,
    AB: abstract,
    DO: `10.1000/a${n}`,
    PY: 2000 + n,
    AU: n % 10 ? `Writer${'abcdefghij'[n % 10]}, Jo` : 'Quill, Ada',
  });

async function library() {
  const folder = scratch();
  await folder.json('import', folder.write('a.ris', planted(30).map(record).join('')));
  return folder;
}
const idsOf = ({ articles }) => articles.map(({ id }) => id);
const numberOf = (id) => Number(/\d+$/.exec(id));

it('keeps marks with their query, through a later import, until they are taken back', async () => {
  const { json, write, read, failure } = await library();
  const [first, , third] = idsOf((await json('similar', '10.1000/a0'))[0]);
  const [marked] = await json(
    'similar',
    '10.1000/a0',
    '--not-relevant',
    first,
    '--relevant',
    third,
  );
  expect(marked.articles[0]).toMatchObject({ id: third, relevant: true });
  expect(idsOf(marked)).not.toContain(first);

  // The query's article gains another identifier.
  const again = record(planted(1)[0], 0).replace(
    'ER  -',
    'UR  - https://pubmed.ncbi.nlm.nih.gov/77/\nER  -',
  );
  await json('import', write('b.ris', again));
  const [same, other] = await json('similar', 'pmid:77', '10.1000/a27');
  expect([same.dismissed.map(({ id }) => id), other.dismissed]).toEqual([[first], []]);

  await json('similar', 'pmid:77', '--unmark', first, third);
  expect(JSON.parse(read('sequitur.json')).similar.feedback).toEqual([]);
  expect(await failure('similar', 'pmid:77', '--relevant', '10.1000/a0')).toMatch(/query itself/);
});

it('keeps the marks of a paragraph, but not its text', async () => {
  const { json, read } = await library();
  const text = `Our unpublished crucible holds slag. ${'It is tin. '.repeat(9)}`;
  await json('similar', '--text', text, '--not-relevant', '10.1000/a2');
  expect(String(read('sequitur.json'))).not.toMatch(/crucible/);
  const dismissedFor = async (asked) =>
    (await json('similar', '--text', asked))[0].dismissed.length;
  expect([await dismissedFor(text.toUpperCase()), await dismissedFor(`${text} 2`)]).toEqual([1, 0]);
});

it('answers for several articles together, an author, and a paragraph with a DOI', async () => {
  const { json } = await library();
  const text = 'As https://doi.org/10.1000/a0 says, slag forms in the crucible.';
  const [together, paragraph, author] = await json(
    ...['similar', '10.1000/a0', '10.1000/a3', '--together', '--top', 5],
    ...['--text', text, '--author', 'Ada Quill'],
  );
  expect(together.subject).toMatch(/and 1 other$/);
  expect(idsOf(together).map((id) => numberOf(id) % 3)).toEqual([0, 0, 0, 0, 0]);
  expect(idsOf(paragraph).map((id) => numberOf(id) % 3)).toEqual([2, 2, 2, 2, 2]);
  expect(idsOf(author).filter((id) => numberOf(id) % 10)).toHaveLength(5);
});

it('takes a text that is a citation key for its article', async () => {
  const { json } = await library();
  const [byKey, byText] = await json('similar', 'note4', '--text', ' note4');
  expect([byText.subject, idsOf(byText)]).toEqual([byKey.subject, idsOf(byKey)]);
});

it('lists topics, and searches by topic, author and year, a page at a time', async () => {
  const { json, failure } = await library();
  const { topics, points } = await json('topics', '--count', 3);
  expect([topics.map(({ size }) => size), points.length]).toEqual([[10, 10, 10], 30]);
  const { number } = topics.find(({ name }) => name.startsWith('Gut bacteria'));
  const inTopic = await json('find', '--topic', number, '--topics', 3, '--author', 'quill');
  expect(idsOf(inTopic)).toEqual(['doi:10.1000/a10']);
  const page = await json('find', '--from', 2010, '--to', 2019, '--skip', 8, '--top', 5);
  expect([page.total, ...idsOf(page).map(numberOf)]).toEqual([10, 11, 10]);
  expect(await failure('find', '--topic', 9)).toMatch(/no topic 9/);
});
