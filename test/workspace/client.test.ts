import { resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { UserError } from '../../src/base/errors';
import { WorkspaceClient } from '../../src/workspace/process/client';
import { scratch } from '../cli/scratch';

function open() {
  const { root, write, path } = scratch();
  const client = new WorkspaceClient({ root, product: resolve('.'), log: () => undefined });
  onTestFinished(() => client.dispose());
  write('data.csv', 'user,item\na,1\na,2\nb,2\nb,3\n');
  return { client, dataset: path('data.csv') };
}

it('answers queries while a job runs, and cancels only that job', async () => {
  const { client, dataset } = open();
  const controller = new AbortController();
  let job;
  await new Promise((onEpoch) => {
    job = client.run(
      'train',
      { dataset, epochs: 100_000 },
      { signal: controller.signal, report: () => undefined, onEpoch },
    );
  });
  expect(await client.ask('overview', undefined)).toMatchObject({ articles: 0 });
  controller.abort();
  await expect(job).rejects.toMatchObject({ name: 'AbortError' });
  expect(await client.ask('imports', undefined)).toEqual([]);
});

it('passes on what the user can cure', async () => {
  await expect(open().client.run('build', {})).rejects.toBeInstanceOf(UserError);
});

it('reports a worker that died, and starts another', async () => {
  const { client } = open();
  const pending = client.ask('overview', undefined);
  client.dispose();
  await expect(pending).rejects.toThrow(/background process stopped/);
  expect(await client.ask('overview', undefined)).toMatchObject({ datasets: [] });
});

it('says when a job has run out of memory', async () => {
  const { root, write, path } = scratch();
  const environment = () => ({ NODE_OPTIONS: '--max-old-space-size=64' });
  const client = new WorkspaceClient({
    root,
    product: resolve('.'),
    environment,
    log: () => undefined,
  });
  const paths = [path(write('names.txt', 'moss\n'.repeat(1_500_000)))];
  await expect(client.run('addVocabulary', { paths })).rejects.toThrow(/out of memory.*smaller/);
});
