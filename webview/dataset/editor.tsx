import { useState } from 'preact/hooks';
import { count, listOf } from '../../src/base/wording';
import type { DatasetFile, Output } from '../../src/extension/panel/protocol';
import { ask, useMemory, useQuery, Version } from '../host';
import { CommandButton, Notice, QueryField, Switch, Waiting } from '../parts/controls';
import { dotted, Figures, Header, yearsFrom } from '../parts/layout';
import { LongTail } from '../plots/long-tail';
import { Rows } from './rows';

const ENRICHMENTS = [
  [0, 'As stored'],
  [1, 'SeEn +1', 'With the most similar item inserted after each. The file does not change.'],
  [3, '+3'],
  [5, '+5'],
] as const;

export function DatasetEditor(file: DatasetFile) {
  return (
    <Version.Provider value={String(file.version)}>
      <main class="dataset">
        <Content {...file} />
      </main>
    </Version.Provider>
  );
}

function Content({ path, name, version }: DatasetFile) {
  const { value: statistics, fault } = useQuery('datasetPage', { dataset: path });
  return (
    <>
      <Header title={name}>
        <CommandButton command="openAsText" args={[path]}>
          Open as text
        </CommandButton>
        {statistics && (
          <>
            <CommandButton command="exportDataset" args={[path]}>
              Export
            </CommandButton>
            <CommandButton command="evaluate" args={[path]}>
              Compare models
            </CommandButton>
            <CommandButton command="train" args={[path]} primary>
              Train
            </CommandButton>
          </>
        )}
      </Header>
      {fault && <Notice text={fault} fault />}
      {!statistics && !fault && <Waiting>Reading the dataset…</Waiting>}
      {statistics && <Summary {...statistics} />}
      {statistics && <Sequences key={version} dataset={path} />}
    </>
  );
}

function Summary(statistics: Output<'datasetPage'>) {
  const {
    sequenceLength: length,
    years,
    concentration,
    problems,
    firstProblem: problem,
  } = statistics;
  const percent = (share: number, digits = 0) => `${(100 * share).toFixed(digits)}%`;

  return (
    <>
      {problem && (
        <Notice
          text={`${count(problems, 'row')} could not be read in full. Line ${problem.line}: ${problem.message}`}
        />
      )}
      <div class="plots">
        <div>
          <Figures
            figures={[
              ['rows', statistics.rows],
              ['users', statistics.users],
              ['items', statistics.items],
              ['years', yearsFrom(years?.first, years?.last) ?? 'unknown'],
              [`mean length, ${length.least} to ${length.most}`, length.mean.toFixed(1)],
              ['sparsity', percent(statistics.sparsity, 2)],
            ]}
          />
          <p class="quiet">
            The top {concentration.map((top) => `${top.percent}%`).join(', ')} of items hold{' '}
            {concentration.map(({ share }) => percent(share)).join(', ')} of the rows. The first are{' '}
            {listOf(statistics.leaders)}.
          </p>
        </div>
        <LongTail corners={statistics.corners} />
      </div>
    </>
  );
}

function Sequences({ dataset }: { dataset: string }) {
  const [enrich, setEnrich] = useMemory<(typeof ENRICHMENTS)[number][0]>('enrich', 0);
  const [found, setFound] = useState<{ row?: number; text: string }>();
  const { value: shape, fault } = useQuery('sequences', { dataset, enrich });
  const find = async (text: string) => {
    const after = found?.text === text ? (found.row ?? -1) : -1;
    setFound({ text, row: (await ask('findSequence', { dataset, enrich, text, after })).value });
  };
  return (
    <>
      <div class="toolbar">
        <QueryField
          label="Find a user"
          placeholder="Find a user"
          action="Find next"
          submit={(text) => void find(text)}
        />
        <span class="quiet" role="status">
          {dotted(
            found && found.row === undefined && 'No such user',
            shape?.inserted && `${count(shape.inserted, 'inserted row')}, marked with +`,
          )}
        </span>
        {!shape?.enrichedFile && (
          <Switch
            label="Enrichment"
            choices={ENRICHMENTS}
            value={enrich}
            choose={(to) => {
              setEnrich(to);
              setFound(undefined);
            }}
          />
        )}
      </div>
      {fault && <Notice text={fault} fault />}
      {!shape && !fault && <Waiting />}
      {shape && <Rows key={enrich} {...{ dataset, enrich, found }} total={shape.rows} />}
    </>
  );
}
