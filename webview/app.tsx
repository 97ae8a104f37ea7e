import { useEffect, useState } from 'preact/hooks';
import { count } from '../src/base/wording';
import type { View } from '../src/extension/panel/protocol';
import { CommandButton, Notice, Waiting } from './controls';
import { host, useMessages } from './host';
import { NextItemsTab } from './next-items';
import { SimilarTab } from './similar';
import { TrainingTab } from './training';

export function App() {
  const [view, setView] = useState<View>();
  const [target, setTarget] = useState<{ tab?: string; item?: string }>(host.getState() ?? {});
  useMessages((message) => {
    if (message.kind === 'view') setView(message.view);
    if (message.kind === 'reveal') setTarget(message);
  });
  useEffect(() => host.postMessage({ kind: 'ready' }), []);
  useEffect(() => host.setState({ tab: target.tab }), [target.tab]);

  if (!view || view.stage === 'loading') return <Waiting>Reading the library…</Waiting>;
  const tabs = [
    ...view.sections.map((section) => ({
      id: `next-${section.dataset.name}`,
      title: `Next ${section.dataset.name}`,
      content: <NextItemsTab section={section} view={view} revealed={target.item} />,
    })),
    {
      id: 'similar',
      title: 'Similar articles',
      content: <SimilarTab view={view} revealed={target.item} />,
    },
    { id: 'training', title: 'Training', content: <TrainingTab view={view} /> },
  ];
  const active = tabs.find(({ id }) => id === target.tab) ?? tabs[0]!;
  return (
    <main>
      <Header view={view} />
      <NextStep view={view} />
      {(view.stage === 'ready' || view.stage === 'unbuilt') && (
        // The toolkit reads its tabs once, so it is made anew when they change.
        <vscode-panels
          key={tabs.map(({ id }) => id).join()}
          activeid={active.id}
          aria-label="Recommendations"
          onChange={({ target: source, currentTarget }) => {
            if (source === currentTarget && currentTarget.activeid !== active.id) {
              setTarget({ tab: currentTarget.activeid });
            }
          }}
        >
          {tabs.map(({ id, title }) => (
            <vscode-panel-tab id={id}>{title}</vscode-panel-tab>
          ))}
          {tabs.map(({ id, content }) => (
            <vscode-panel-view id={`${id}-view`}>{content}</vscode-panel-view>
          ))}
        </vscode-panels>
      )}
    </main>
  );
}

function Header({ view: { author, articles } }: { view: View }) {
  return (
    <header>
      <div>
        <h1>What to study next</h1>
        {articles > 0 && (
          <p class="quiet">
            {author ? `For ${author}, from` : 'From'} a library of {count(articles, 'article')}
          </p>
        )}
      </div>
      {articles > 0 && (
        <CommandButton command="recommendForAuthor" secondary>
          Choose author
        </CommandButton>
      )}
    </header>
  );
}

function NextStep({ view }: { view: View }) {
  switch (view.stage) {
    case 'failed':
      return (
        <Notice text={view.fault} fault>
          <CommandButton command="refresh">Try again</CommandButton>
        </Notice>
      );
    case 'empty':
      return (
        <Notice text="Import an export from PubMed, ADS, Scopus, Web of Science or your reference manager.">
          <CommandButton command="import">Import</CommandButton>
          <CommandButton command="importSample" secondary>
            Try the sample
          </CommandButton>
        </Notice>
      );
    case 'unbuilt':
      return (
        <Notice text="Find the compounds and clusters in your articles to get recommendations.">
          <CommandButton command="build">Build datasets</CommandButton>
        </Notice>
      );
    default:
      return null;
  }
}
