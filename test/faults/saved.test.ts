import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadClassifier } from '../../src/workspace/automl/classifier';
import { readReport } from '../../src/workspace/automl/files';
import { Folder } from '../../src/workspace/folder';
import { readSettings, settingsSchema } from '../../src/workspace/settings';
import { readAnswers } from '../../src/workspace/sources/babelnet-store';
import { scratch } from '../cli/scratch';
import { answersIn, FIXTURES, SAVED, unpackSaved } from './saved';
import { stateOf } from './state';

function opened(release) {
  const { root, read } = scratch();
  unpackSaved(release, root);
  return { root, folder: new Folder(root, 'media'), saved: JSON.parse(read('sequitur.json')) };
}

describe.each(SAVED)('a folder that %s saved', (release) => {
  it('gives the same answers, and is not changed by being asked', async () => {
    const { root } = opened(release);
    const before = stateOf(root);
    const expected = JSON.parse(readFileSync(`${FIXTURES}/${release}.json`, 'utf8'));
    expect(await answersIn(root)).toEqual(expected);
    expect(stateOf(root)).toEqual(before);
  });

  it('has its decisions, its classifier, its report and its fetched senses', async () => {
    const { folder, saved } = opened(release);
    const { version, ...decisions } = saved;
    expect(await readSettings(folder)).toMatchObject(decisions);
    const { columns, predict } = await loadClassifier(folder);
    const [chance] = await predict(new Float32Array(columns.length));
    expect(chance).toSatisfy((value) => value >= 0 && value <= 1);
    expect((await readReport(folder, 'tuning')).splits).toHaveLength(1);
    expect((await readAnswers(folder)).senses.get('marsh')).toEqual(['bn:1n']);
  });
});

it('the latest saved folder has every kind of setting', () => {
  const { saved } = opened(SAVED.at(-1));
  expect(Object.keys(saved).sort()).toEqual(Object.keys(settingsSchema.shape).sort());
});
