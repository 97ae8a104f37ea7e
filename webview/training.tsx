import { count } from '../src/base/wording';
import type { Epoch, Section, Training, View } from '../src/extension/panel/protocol';
import { CommandButton } from './controls';
import { Curve } from './curve';

export function TrainingTab({ view: { sections, training } }: { view: View }) {
  const isLive = ({ dataset }: Section) => dataset.name === training?.dataset;
  return (
    <section>
      {sections.length === 0 && <p class="quiet">There is no dataset to train on yet.</p>}
      {sections.map((section) => (
        <Run
          key={section.dataset.name}
          section={section}
          live={isLive(section) ? training : undefined}
          busy={Boolean(training)}
        />
      ))}
    </section>
  );
}

function Run({
  section: { dataset },
  live,
  busy,
}: {
  section: Section;
  live?: Training;
  busy: boolean;
}) {
  const { name, rows, users, items, run } = dataset;
  const epochs = live?.epochs ?? run?.epochs ?? [];
  return (
    <article class="run" aria-label={name}>
      <header>
        <div>
          <h2>{name}</h2>
          <p class="quiet">
            {count(rows, 'row')} · {count(users, 'author')} · {count(items, 'item')}
            {run && !live && ` · ${run.model}`}
          </p>
        </div>
        {live ? (
          <CommandButton command="cancelTraining" secondary>
            Cancel
          </CommandButton>
        ) : (
          <CommandButton command="train" dataset={name} secondary={Boolean(run)} disabled={busy}>
            {run ? 'Train again' : 'Train'}
          </CommandButton>
        )}
      </header>
      {live && <progress value={live.progress.fraction} aria-label="Training" />}
      <p>{live ? live.progress.message : (dataset.fault ?? summaryOf(run))}</p>
      {epochs.length > 0 && (
        <div class="curves">
          <Curve title="Loss" note="lower is better" values={epochs.map(({ loss }) => loss)} />
          {epochs.some(isValidated) && (
            <Curve
              title="Validation NDCG@10"
              note="higher is better"
              values={epochs.map(({ validation }) => validation)}
            />
          )}
        </div>
      )}
    </article>
  );
}

const isValidated = ({ validation }: Epoch) => validation !== undefined;

function summaryOf(run: Section['dataset']['run']): string {
  if (!run) return 'Not trained yet.';
  const seconds = run.epochs.reduce((sum, epoch) => sum + epoch.seconds, 0);
  const passes = count(run.epochs.length, 'pass', 'passes');
  if (run.epochs.length === 0) return `Trained on ${run.device}. ${run.why}`;
  return `Trained on ${run.device}: ${passes} through the data in ${seconds.toFixed(1)} s. ${run.why}`;
}
