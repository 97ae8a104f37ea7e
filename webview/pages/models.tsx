import { count } from '../../src/base/wording';
import type { Epoch, Run, Section, View } from '../../src/extension/panel/protocol';
import { go } from '../navigation';
import { CommandButton, Notice, Switch } from '../parts/controls';
import { dotted, Header } from '../parts/layout';
import { Progress } from '../parts/progress';
import { Curves } from '../plots/curves';
import { Intervals } from '../plots/intervals';
import { Classifiers } from './classifiers';
import { Scores } from './scores';

type Trained = Section['dataset']['runs'][number];

const KINDS = [
  ['items', 'Next items'],
  ['articles', 'Similar articles'],
] as const;

export function ModelsPage({
  view: { sections, run },
  of = 'items',
}: {
  view: View;
  of?: 'items' | 'articles';
}) {
  const isLive = ({ dataset }: Section) => run?.dataset === dataset.name;
  return (
    <>
      <Header title="Models">
        <Switch
          label="Models of"
          choices={KINDS}
          value={of}
          choose={(to) => go({ kind: 'models', of: to })}
        />
      </Header>
      {of === 'articles' && <Classifiers live={run?.kind === 'tune' ? run : undefined} />}
      {of === 'items' && sections.length === 0 && (
        <p class="empty">There is no dataset to train on yet.</p>
      )}
      {of === 'items' &&
        sections.map((section) => (
          <DatasetModels
            key={section.dataset.name}
            section={section}
            live={isLive(section) ? run : undefined}
          />
        ))}
    </>
  );
}

function DatasetModels({ section: { dataset, scores }, live }: { section: Section; live?: Run }) {
  const { name, title, rows, users, items, runs, fault } = dataset;
  const isCurrent = runs.some(({ outdated }) => !outdated);
  const isTraining = live?.kind === 'train';
  return (
    <article class="box" aria-label={title}>
      <header>
        <div>
          <h2>{title}</h2>
          <p class="quiet">
            {dotted(count(rows, 'row'), count(users, 'author'), count(items, 'item'))}
          </p>
        </div>
        <div class="buttons">
          <CommandButton command="openDataset" args={[name]}>
            Open dataset
          </CommandButton>
          <CommandButton command="evaluate" args={[name]}>
            Compare models
          </CommandButton>
          {!isTraining && (
            <CommandButton command="train" args={[name]} primary={!isCurrent}>
              {runs.length > 0 ? 'Train again' : 'Train'}
            </CommandButton>
          )}
        </div>
      </header>
      {fault && <Notice text={fault} fault />}
      {live && <Progress run={live} />}
      {isTraining && <Learning epochs={live.epochs} />}
      {scores && <Scores scores={scores} outdated={scores.rows !== rows} />}
      {!isTraining && runs.length === 0 && (
        <p>Not trained yet. The lists come from models that need no training.</p>
      )}
      {!isTraining &&
        runs.map((run) => (
          <section aria-label={run.model}>
            <h3>{run.model}</h3>
            <p class="quiet">{summaryOf(run)}</p>
            <Learning epochs={run.epochs} blend={run.blend} />
          </section>
        ))}
    </article>
  );
}

function Learning({ epochs, blend }: Pick<Trained, 'epochs' | 'blend'>) {
  const curve = (title: string, note: string, value: (epoch: Epoch) => number | undefined) => {
    const points = epochs.flatMap((epoch, n): [number, number][] => {
      const height = value(epoch);
      return height === undefined ? [] : [[n + 1, height]];
    });
    return (
      <Curves
        {...{ title, note }}
        along="Passes through the data"
        series={[{ label: title, points }]}
      />
    );
  };
  return (
    <div class="plots">
      {curve('Loss', 'lower is better', ({ loss }) => loss)}
      {curve('Validation nDCG@10', 'higher is better', ({ validation }) => validation)}
      {blend && (
        <Intervals title="The blend" note="the weight of each part" estimates={weightsOf(blend)} />
      )}
    </div>
  );
}

function weightsOf(blend: Record<string, number>) {
  const weights = Object.entries(blend).map(([label, value]) => ({ label, value }));
  return weights.filter(({ value }) => value !== 0).sort((a, b) => b.value - a.value);
}

function summaryOf(run: Trained): string {
  const seconds = run.epochs.reduce((sum, epoch) => sum + epoch.seconds, 0).toFixed(1);
  const passes =
    run.epochs.length > 0
      ? `, in ${count(run.epochs.length, 'pass', 'passes')} and ${seconds} s`
      : '';
  const age = run.outdated ? ' The dataset has changed since.' : '';
  return `Trained on ${run.device}${passes}. ${run.why}${age}`;
}
