import type { View } from '../src/extension/panel/protocol';
import { Citation } from './article';
import { Entry, Notice, QueryField, Waiting } from './controls';
import { host } from './host';

const search = (text: string) => host.postMessage({ kind: 'similar', text });

export function SimilarTab({
  view: { similar, similarTo },
  revealed,
}: {
  view: View;
  revealed?: string;
}) {
  const found = similar?.value;
  return (
    <section>
      <QueryField
        label="Start from an article or a topic"
        placeholder="A PMID, DOI, arXiv number or bibcode, or any text"
        action="Find"
        value={similarTo}
        submit={search}
      />
      {similar?.fault && <Notice text={similar.fault} fault />}
      {similar && !found && !similar.fault && <Waiting>Comparing articles…</Waiting>}
      {found && (
        <p class="quiet">
          {found.articles.length > 0 ? 'Articles like' : 'No article shares a word with'}{' '}
          {found.subject}
        </p>
      )}
      <ol class="ranking">
        {found?.articles.map((article) => (
          <Entry key={article.id} revealed={article.id === revealed}>
            <Citation article={article} />
            <div>
              {article.reasons.join(' ')} ·{' '}
              <button class="link" onClick={() => search(article.id)}>
                More like this
              </button>
            </div>
          </Entry>
        ))}
      </ol>
    </section>
  );
}
