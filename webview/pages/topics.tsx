import { count } from '../../src/base/wording';
import { useMemory, useQuery } from '../host';
import { FoundArticles } from '../parts/articles';
import { Switch, Unanswered } from '../parts/controls';
import { dotted, Header } from '../parts/layout';
import { hueOf, TopicMap } from '../plots/topic-map';

/** With 0, their number follows the size of the library. */
const COUNTS = [
  [0, 'Automatic'],
  [10, '10'],
  [30, '30'],
  [100, '100'],
] as const;

export function TopicsPage() {
  const [asked, setAsked] = useMemory<(typeof COUNTS)[number][0]>('topics', 0);
  const [chosen, choose] = useMemory('topic', '');
  const { value: map, fault } = useQuery('topics', { count: asked || undefined });
  // Numbers change with the library, so a topic is remembered by its name.
  const topic = map?.topics.find(({ name }) => name === chosen);
  const toggle = (name: string) => choose(name === chosen ? '' : name);
  return (
    <>
      <Header
        title="Topics"
        detail={map && `${count(map.topics.length, 'group')} of articles that share their words.`}
      >
        <Switch label="How many topics" choices={COUNTS} value={asked} choose={setAsked} />
      </Header>
      {!map && <Unanswered fault={fault}>Grouping the articles…</Unanswered>}
      {map?.topics.length === 0 && (
        <p class="empty">These articles have too little text to group.</p>
      )}
      {map && map.topics.length > 0 && (
        <div class="columns">
          <div>
            <TopicMap map={map} chosen={topic?.number} choose={toggle} />
            {!topic && (
              <p class="empty">Choose a topic to list its articles, or a dot to open one.</p>
            )}
            {topic && (
              <section>
                <p>{dotted(...topic.terms)}</p>
                <FoundArticles
                  key={topic.name}
                  search={{ topic: { number: topic.number, count: asked || undefined } }}
                />
              </section>
            )}
          </div>
          <aside>
            <ol class="topics">
              {map.topics.map(({ number, name, size }) => (
                <li class="topic" style={hueOf(number)}>
                  <button aria-pressed={name === chosen} onClick={() => toggle(name)}>
                    {name.replaceAll(' ·', '\u00a0·')}{' '}
                    <span class="quiet">{size.toLocaleString('en-US')}</span>
                  </button>
                </li>
              ))}
            </ol>
          </aside>
        </div>
      )}
    </>
  );
}
