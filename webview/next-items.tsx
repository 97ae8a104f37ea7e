import { count, listOf } from '../src/base/wording';
import type { NextItems, Section, View } from '../src/extension/panel/protocol';
import { CommandButton, Entry, Notice, QueryField, Waiting } from './controls';
import { Evidence } from './evidence';
import { host } from './host';
import { factsOf } from './item-facts';

const EXAMPLES: Partial<Record<string, string>> = {
  compounds: 'curcumin, quercetin, resveratrol',
  clusters: 'NGC 2264, Pleiades, M67',
};
const SHOWN_HISTORY = 6;

export function NextItemsTab(props: { section: Section; view: View; revealed?: string }) {
  const { dataset, typed, next } = props.section;
  return (
    <section>
      <QueryField
        label="Start from what you have studied"
        placeholder={EXAMPLES[dataset.vocabulary ?? ''] ?? 'Names, separated by commas'}
        action="Recommend"
        value={typed}
        submit={(text) => host.postMessage({ kind: 'items', dataset: dataset.name, text })}
      />
      <Upkeep {...props} />
      {next.fault && <Notice text={next.fault} fault />}
      {!next.value && !next.fault && <Waiting>Ranking…</Waiting>}
      {next.value && <p class="quiet">{basisOf(next.value)}</p>}
      <ol class="ranking">
        {next.value?.items.map(({ item, name, reasons, about }) => (
          <Entry key={item} revealed={item === props.revealed}>
            <h2>
              {name} {item !== name && <span class="quiet">{item}</span>}
            </h2>
            {about && <div class="quiet facts">{factsOf(about)}</div>}
            <div>{reasons[0]?.text}</div>
            <Evidence
              dataset={dataset.name}
              item={item}
              reasons={reasons}
              open={item === props.revealed}
            />
          </Entry>
        ))}
      </ol>
    </section>
  );
}

/** The one step that would make this list better, if there is one. */
function Upkeep({ section: { dataset }, view }: { section: Section; view: View }) {
  if (view.training?.dataset === dataset.name)
    return <Notice text="Training. This list will change when it ends." />;
  if (dataset.outdated) {
    return (
      <Notice text="The library or the vocabulary has changed since this dataset was built.">
        <CommandButton command="build">Build again</CommandButton>
      </Notice>
    );
  }
  if (dataset.run && !dataset.run.outdated) return null;
  const text = dataset.run
    ? 'The dataset has changed since training.'
    : 'Train a model to make this list personal.';
  return (
    <Notice text={text}>
      <CommandButton command="train" dataset={dataset.name} disabled={Boolean(view.training)}>
        Train
      </CommandButton>
    </Notice>
  );
}

function basisOf({ model, history = [], unknown, items, name }: NextItems): string {
  if (items.length === 0) return 'The library has no item that is not in this history already.';
  const used = history.filter((item) => !unknown.includes(item));
  if (model === 'popular' || used.length === 0) {
    const why = model !== 'popular' && name ? ` The model knows no item of ${name}.` : '';
    return `The most studied in recent years.${why}`;
  }
  const more = used.length - SHOWN_HISTORY;
  const shown = more > 1 ? [...used.slice(0, SHOWN_HISTORY), count(more, 'other')] : used;
  const unused =
    unknown.length > 0
      ? ` Not in the dataset, and so not used: ${listOf(unknown.slice(0, SHOWN_HISTORY))}.`
      : '';
  return `After ${listOf(shown)}.${unused}`;
}
