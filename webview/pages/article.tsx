import { useContext, useState } from 'preact/hooks';
import type { Output } from '../../src/extension/panel/protocol';
import { run, useQuery } from '../host';
import { Link } from '../navigation';
import { RankedArticles, Writing } from '../parts/articles';
import { CommandButton, CopyButton, Outward, TextButton, Unanswered } from '../parts/controls';
import { dotted, Header, Part } from '../parts/layout';
import { ItemChips, itemPage } from '../parts/lists';

type Article = Output<'articlePage'>;

const SHOWN_AUTHORS = 12;
/** The heading of a part of a structured abstract, such as "RESULTS:". */
const HEADING = /(?<=^|[.)\]] )([A-Z][A-Z /&,]{3,40}:)(?= )/;
const SITES: Partial<Record<string, string>> = {
  pmid: 'PubMed',
  doi: 'Publisher',
  bibcode: 'ADS',
  arxiv: 'arXiv',
};

export function ArticlePage({ id: asked }: { id: string }) {
  const { value: page, fault } = useQuery('articlePage', { id: asked });
  const similar = useQuery('similar', { queries: [{ id: asked }], top: 8 });
  const isWriting = useContext(Writing);
  if (!page) return <Unanswered fault={fault} />;
  const { id, marked, venue, year, link, items, keywords } = page;
  return (
    <>
      <Header title={page.title ? <Marked text={marked.title} /> : id} detail={dotted(venue, year)}>
        {isWriting && (
          <CommandButton command="cite" args={[id]} primary>
            Cite
          </CommandButton>
        )}
      </Header>
      <div class="columns">
        <div>
          <section class="about">
            <Authors authors={page.authors} />
            <p class="abstract">
              {marked.abstract.length > 0 ? (
                <Marked text={marked.abstract} />
              ) : (
                <span class="quiet">The export had no abstract.</span>
              )}
            </p>
            <div class="actions">
              {link && <Outward url={link}>{SITES[id.split(':')[0]!]}</Outward>}
              {link && <CopyButton text={id}>{id}</CopyButton>}
            </div>
          </section>
          <Part title="Similar articles">
            {similar.value ? (
              <>
                <RankedArticles found={similar.value[0]!} like={id} />
                <TextButton act={() => run('findSimilar', id)}>More like this</TextButton>
              </>
            ) : (
              <Unanswered fault={similar.fault} />
            )}
          </Part>
        </div>
        <aside>
          {items.length > 0 && (
            <Part title="It is about">
              <ItemChips items={items} />
            </Part>
          )}
          {keywords.length > 0 && (
            <Part title="Keywords">
              <p class="quiet">{dotted(...keywords)}</p>
            </Part>
          )}
        </aside>
      </div>
    </>
  );
}

/** A solvent or a buffer is found too, but has no place in a sequence, and is marked faintly. */
function Marked({ text: stretches }: { text: Article['marked']['title'] }) {
  return stretches.map(({ text, item }) =>
    item ? (
      <Link
        to={itemPage(item)}
        class={item.counted ? 'mention' : 'mention aside'}
        title={item.counted ? item.name : `${item.name}, not counted as a subject`}
      >
        {text}
      </Link>
    ) : (
      text.split(HEADING).map((piece, n) => (n % 2 ? <b>{piece}</b> : piece))
    ),
  );
}

function Authors({ authors }: Pick<Article, 'authors'>) {
  const [showsAll, setShowsAll] = useState(authors.length <= SHOWN_AUTHORS + 1);
  return (
    <p>
      {(showsAll ? authors : authors.slice(0, SHOWN_AUTHORS)).map(({ id, name }, n) => [
        n > 0 && '; ',
        id ? <Link to={{ kind: 'author', author: id }}>{name}</Link> : name,
      ])}{' '}
      {!showsAll && (
        <TextButton act={() => setShowsAll(true)}>
          and {authors.length - SHOWN_AUTHORS} more
        </TextButton>
      )}
    </p>
  );
}
