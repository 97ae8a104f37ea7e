import { count, listOf } from '../../src/base/wording';
import type { ListOptions, NextItems, Section, View } from '../../src/extension/panel/protocol';
import { post, run } from '../host';
import { Link } from '../navigation';
import { CommandButton, Notice, QueryField, TextButton, Waiting } from '../parts/controls';
import { Header } from '../parts/layout';
import { authorPage } from '../parts/lists';
import { Verdicts } from '../parts/verdicts';
import { Cards } from './cards';
import { ListControls } from './list-controls';

const EXAMPLES: Partial<Record<string, string>> = {
  compounds: 'curcumin, quercetin, resveratrol',
  clusters: 'NGC 2264, Pleiades, M67',
};
const SHOWN_HISTORY = 4;
const [PAGE, MOST] = [12, 120];

/** Without a dataset's name, the first in which the author has studied anything. */
export function sectionFor({ sections }: View, name?: string): Section | undefined {
  return (
    sections.find(({ dataset }) => dataset.name === name) ??
    sections.find(({ next }) => next.value?.history?.length) ??
    sections[0]
  );
}

export function NextPage({ section, view }: { section: Section; view: View }) {
  const { dataset, options, next } = section;
  const set = (change: ListOptions) =>
    post({ kind: 'list', dataset: dataset.name, options: change });
  const examples = EXAMPLES[dataset.vocabulary ?? ''];
  const { top = PAGE } = options;
  const hasAudience = Boolean(view.author ?? view.group);
  return (
    <>
      <Header
        title={`Next ${dataset.title}`}
        detail={
          next.value && (
            <Basis
              next={next.value}
              author={options.typed || view.group ? undefined : view.author}
              group={!options.typed && view.group ? next.value.name : undefined}
            />
          )
        }
      >
        {view.articles > 0 && (
          <CommandButton command={hasAudience ? 'recommendForAuthor' : 'chooseMe'}>
            {hasAudience ? 'For someone else' : 'Which author are you?'}
          </CommandButton>
        )}
        <CommandButton command="saveItems" args={[dataset.name]}>
          Save list
        </CommandButton>
      </Header>
      <QueryField
        label="Start from what you have studied"
        placeholder={`Start from what you have studied${examples ? `: ${examples}` : ''}`}
        action="Recommend"
        value={options.typed}
        submit={(typed) => set({ typed })}
      />
      <ListControls section={section} set={set} />
      {dataset.outdated && !view.busy && (
        <Notice text="The library or the vocabulary has changed since this list was made.">
          <CommandButton command="build" primary>
            Update
          </CommandButton>
        </Notice>
      )}
      {next.fault && <Notice text={next.fault} fault />}
      {!next.value && !next.fault && (
        <Waiting>{view.indexing ? 'Indexing the library…' : 'Ranking…'}</Waiting>
      )}
      {next.value?.items.length === 0 && (
        <p class="empty">No item fits this list and its filters.</p>
      )}
      {next.value && <Cards dataset={dataset} next={next.value} view={view} />}
      <footer class="quiet">
        {next.value?.items.length === top && top < MOST && (
          <TextButton act={() => set({ top: top + PAGE })}>Show more</TextButton>
        )}
        <Upkeep section={section} view={view} />
      </footer>
      <Verdicts dataset={dataset.name} />
    </>
  );
}

/** Whether training would make this list better. */
function Upkeep({ section: { dataset }, view }: { section: Section; view: View }) {
  if (view.run?.kind === 'train' && view.run.dataset === dataset.name) {
    return (
      <span>
        <Link to={{ kind: 'models' }}>Training</Link> is under way, and this list follows when it
        ends.
      </span>
    );
  }
  if (dataset.runs.some(({ outdated }) => !outdated)) return null;
  return (
    <span>
      {dataset.runs.length > 0
        ? 'The model was trained on older data. '
        : 'Training fits this list to your library. '}
      <TextButton act={() => run('train', dataset.name)}>Train now</TextButton>
    </span>
  );
}

function Basis({
  next: { history = [], unknown },
  author,
  group,
}: {
  next: NextItems;
  author: View['author'];
  group?: string;
}) {
  const used = history.filter((item) => !unknown.includes(item));
  const some = (names: string[]) => {
    const more = names.length - SHOWN_HISTORY;
    return listOf(more > 1 ? [...names.slice(0, SHOWN_HISTORY), count(more, 'other')] : names);
  };
  const who = author ? <Link to={authorPage(author)}>{author.name}</Link> : group;
  if (used.length === 0) {
    if (history.length > 0) return <>The dataset has nothing on {some(history)}.</>;
    return who ? (
      <>For {who}, who has studied none of these yet.</>
    ) : (
      <>The most studied in recent years.</>
    );
  }
  return (
    <>
      {who ? <>For {who}, after</> : 'After'} {some(used)}.
      {!who && unknown.length > 0 && ` Not in the dataset: ${some(unknown)}.`}
    </>
  );
}
