import type { Quotation } from '../src/extension/panel/protocol';

/** An article's title, with a link to its page, and who wrote it where. */
export function Citation({ article }: { article: Quotation }) {
  const { id, title, byline, year, venue, link } = article;
  return (
    <>
      <div class="title">{link ? <a href={link}>{title || id}</a> : title || id}</div>
      <div class="quiet">{[byline, year, venue].filter(Boolean).join(' · ')}</div>
    </>
  );
}
