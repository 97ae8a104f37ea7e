import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { count } from '../../src/base/wording';
import type { Output, QueryInput, SimilarArticles } from '../../src/extension/panel/protocol';
import { run, useQuery } from '../host';
import { Link } from '../navigation';
import { IconButton, TextButton, Unanswered, type Parent } from './controls';
import { dotted, Part } from './layout';

type Quotation = Output<'quote'>[number];
type Summary = Omit<Quotation, 'sentence'>;

/** Whether a manuscript is in sight, into which a citation can go. */
export const Writing = createContext(false);

/** An article's title, as a link to its page, and who wrote it where. */
export function Citation({ article, children }: Parent & { article: Summary }) {
  const { id, title, byline, year, venue } = article;
  return (
    <div class="citation">
      <div>
        <Link to={{ kind: 'article', id }} class="title">
          {title || id}
        </Link>
        <div class="quiet">{dotted(byline, year, venue)}</div>
      </div>
      <div class="actions">
        {useContext(Writing) && <TextButton act={() => run('cite', id)}>Cite</TextButton>}
        {children}
      </div>
    </div>
  );
}

export function Quotations({ quotations }: { quotations: Quotation[] }) {
  return (
    <ul class="articles">
      {quotations.map(({ sentence, ...article }) => (
        <li key={article.id}>
          <Citation article={article} />
          {sentence && !article.title.includes(sentence.text) && <Sentence {...sentence} />}
        </li>
      ))}
    </ul>
  );
}

function Sentence({ text, start, end }: NonNullable<Quotation['sentence']>) {
  return (
    <blockquote>
      {end - start === text.length ? 'Tagged with ' : text.slice(0, start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end)}
    </blockquote>
  );
}

/** `like` is the article that they are like, unless they answer the sidebar's own query. */
export function RankedArticles({ found, like }: { found: SimilarArticles; like?: string }) {
  const judge = (id: string, verdict: string) => run('judge', id, verdict, ...(like ? [like] : []));
  const { articles, dismissed } = found;
  return (
    <>
      <ol class="articles">
        {articles.map(({ id, relevant = false, reasons }, n) => (
          <li key={id}>
            <Citation article={articles[n]!}>
              <span>
                <IconButton
                  icon="up"
                  label="Relevant"
                  pressed={relevant}
                  act={() => judge(id, relevant ? 'none' : 'relevant')}
                />
                <IconButton icon="down" label="Not relevant" act={() => judge(id, 'irrelevant')} />
              </span>
            </Citation>
            <ul class="why">
              {reasons.map((reason) => (
                <Reason text={reason} />
              ))}
            </ul>
          </li>
        ))}
      </ol>
      {dismissed.length > 0 && (
        <details>
          <summary>{dismissed.length} marked not relevant</summary>
          {dismissed.map((article) => (
            <Citation key={article.id} article={article}>
              <TextButton act={() => judge(article.id, 'none')}>Undo</TextButton>
            </Citation>
          ))}
        </details>
      )}
    </>
  );
}

/** In "Shared words: tea, sleep", the words stand out. */
function Reason({ text }: { text: string }) {
  const end = text.indexOf(': ') + 1;
  return (
    <li>
      <span class="quiet">{text.slice(0, end)}</span>
      {text.slice(end)}
    </li>
  );
}

const [FIRST_FOUND, MOST_FOUND] = [20, 500];

export function FoundArticles({ search }: { search: Omit<QueryInput<'searchArticles'>, 'limit'> }) {
  const [limit, setLimit] = useState(FIRST_FOUND);
  const first = useQuery('searchArticles', { ...search, limit: FIRST_FOUND });
  const more = useQuery('searchArticles', limit > FIRST_FOUND ? { ...search, limit } : null);
  const found = more.value ?? first.value;
  if (!found) return <Unanswered fault={first.fault} />;
  return (
    <Part title={count(found.total, 'article')}>
      <Quotations quotations={found.articles} />
      {found.total > limit && limit < MOST_FOUND && (
        <TextButton act={() => setLimit(limit * 5)}>Show more</TextButton>
      )}
    </Part>
  );
}
