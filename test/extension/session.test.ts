import { expect, test } from 'vitest';
import { Session } from '../../src/extension/session';

/** A session on a stand-in worker, whose answers a test can change. */
function sessionWith(own = {}) {
  const dataset = { name: 'compounds', vocabulary: 'compounds', models: ['auto'] };
  const answers = {
    overview: () => ({ articles: 3, revision: 'first', vocabularies: [], datasets: [dataset] }),
    recommend: ({ audience }) => [{ name: audience.items }],
    similar: () => [{}],
    ...own,
  };
  const [jobs, shown] = [[], []];
  const session = new Session({
    client: { ask: async (operation, input) => answers[operation]?.(input) },
    inBackground: async (_, operation) => jobs.push(operation),
    busy: () => undefined,
    saveFocus: () => undefined,
    onStart: () => undefined,
    onChange: ({ sections }) => shown.push(sections[0]?.next.value?.name),
  });
  return { session, answers, jobs, shown };
}

test('a slow answer never replaces that to a later question', async () => {
  let release;
  const slow = new Promise((resolve) => (release = () => resolve([{ name: 'slow' }])));
  const recommend = ({ audience }) => (audience.items === 'slow' ? slow : [{ name: 'quick' }]);
  const { session, shown } = sessionWith({ recommend });
  const first = session.setList('compounds', { typed: 'slow' });
  await expect.poll(() => session.view.stage).toBe('ready');
  await session.setList('compounds', { typed: 'quick' });
  release();
  await first;
  expect([shown.at(-1), shown.includes('slow')]).toEqual(['quick', false]);
});

test('the library is indexed again only when it has changed', async () => {
  const { session, answers, jobs } = sessionWith();
  await session.refresh();
  await session.refresh();
  expect(jobs).toEqual(['index', 'topics']);
  const overview = { ...answers.overview(), revision: 'second' };
  answers.overview = () => overview;
  await session.refresh();
  expect(jobs).toEqual(['index', 'topics', 'index', 'topics']);
});

test('a fault is shown in its place, and goes when it is cured', async () => {
  const { session, answers } = sessionWith({ recommend: () => Promise.reject(new Error('No.')) });
  await session.refresh();
  expect(session.view).toMatchObject({ stage: 'ready', sections: [{ next: { fault: 'No.' } }] });
  answers.recommend = () => [{ name: 'cured' }];
  await session.refresh();
  expect(session.view.sections[0].next).toEqual({ value: { name: 'cured' } });
});
