/** The commands through VS Code's own API, one after another on one folder. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { generateSample } from '../../src/workspace/sample/generate';

const extension = vscode.extensions.getExtension('sequitur.sequitur');
const root = vscode.workspace.workspaceFolders[0].uri.fsPath;
const execute = (name, ...args) => vscode.commands.executeCommand(`sequitur.${name}`, ...args);
const view = () => extension.exports.view();
const section = (name) => view().sections.find(({ dataset }) => dataset.name === name);
const nextNames = (name) => section(name).next.value.items.map((item) => item.name);
const setEpochs = (n) => vscode.workspace.getConfiguration('sequitur.training').update('epochs', n);

async function until(holds) {
  for (const start = Date.now(); !holds(); await setTimeout(50)) {
    assert.ok(Date.now() - start < 90_000, `Never came true: ${holds}\n${JSON.stringify(view())}`);
  }
}

function file(name, text) {
  writeFileSync(join(root, name), text);
  return vscode.Uri.file(join(root, name));
}

it('registers every command that it declares', async () => {
  await extension.activate();
  const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
  const registered = await vscode.commands.getCommands();
  assert.deepEqual(
    declared.filter((command) => !registered.includes(command)),
    [],
  );
  await until(() => view().stage === 'empty');
  assert.ok(!existsSync(join(root, '.sequitur')), 'Looking at a folder writes nothing to it');
});

it('imports, and puts a bad record in the Problems view', async () => {
  const bad = file(
    'bad.ris',
    'TY  - JOUR\nTI  - A fictional note\nER  -\n\nTY  - JOUR\nVL  - 3\nER  -\n',
  );
  await execute('import', [file('sample.ris', generateSample()), bad]);
  await until(() => view().stage === 'unbuilt');
  const [problem, ...others] = vscode.languages.getDiagnostics(bad);
  assert.deepEqual([problem.range.start.line, problem.source, others], [4, 'Sequitur', []]);
});

it('builds a dataset for each field, and shows popular items at once', async () => {
  await execute('build');
  await until(() => view().sections.filter(({ next }) => next.value).length === 2);
  assert.match(readFileSync(join(root, 'datasets/clusters.seq.csv'), 'utf8'), /^user,item,rating/);
  assert.equal(section('compounds').next.value.model, 'popular');
});

it('cancels training without saving a model', async () => {
  await setEpochs(100_000);
  const training = execute('train', 'compounds');
  await until(() => view().training?.epochs.length > 1);
  await execute('cancelTraining');
  await training;
  assert.equal(view().training, undefined);
  assert.ok(!existsSync(join(root, '.sequitur/models/compounds/bert4rec.safetensors')));
});

it('trains, and recommends what follows typed items', async () => {
  await setEpochs(undefined);
  await execute('train', 'compounds');
  await execute('recommendFromItems', 'compounds', 'curcumin, quercetin, resveratrol');
  await until(() => section('compounds').next.value?.name.startsWith('curcumin'));
  assert.equal(section('compounds').next.value.model, 'bert4rec');
  assert.ok(
    nextNames('compounds').slice(0, 3).includes('kaempferol'),
    nextNames('compounds').join(),
  );
  assert.ok(!nextNames('compounds').includes('quercetin'));
});

it('suggests a name for a mistyped item', async () => {
  await execute('recommendFromItems', 'compounds', 'curcmin');
  await until(() => /Did you mean curcumin/.test(section('compounds').next.fault));
});

it('remembers who the user is, and finds articles like theirs', async () => {
  await execute('chooseMe', 'Ada Exampleton');
  await until(() => /Exampleton, Ada/.test(view().similar?.value?.subject));
  assert.equal(view().author, 'Exampleton, Ada');
  assert.match(view().similar.value.articles[0].title, /oxidative stress/);
  assert.equal(JSON.parse(readFileSync(join(root, 'sequitur.json'))).me.name, 'Exampleton, Ada');
});

it('says when a dataset is out of date', async () => {
  await execute(
    'import',
    file('more.ris', 'TY  - JOUR\nTI  - Fictional notes on caffeine\nER  -\n'),
  );
  await until(() => section('compounds').dataset.outdated);
});
