import { useEffect, useState } from 'preact/hooks';
import type { NextItems, Pending, Quotation } from '../src/extension/panel/protocol';
import { Citation } from './article';
import { Waiting } from './controls';
import { host, useMessages } from './host';

interface Props {
  dataset: string;
  item: string;
  /** The first is shown beside the item, and the rest here. */
  reasons: NextItems['items'][number]['reasons'];
  open: boolean;
}

/** The articles behind a recommendation, fetched when it is unfolded. */
export function Evidence({ dataset, item, reasons, open }: Props) {
  const articles = reasons.find((reason) => reason.articles.length > 0)?.articles ?? [];
  const [unfolded, setUnfolded] = useState(open);
  const [quotations, setQuotations] = useState<Pending<Quotation[]>>();
  useEffect(() => setUnfolded((was) => was || open), [open]);
  useMessages((message) => {
    if (message.kind === 'quotations' && message.dataset === dataset && message.item === item) {
      setQuotations(message.quotations);
    }
  });
  useEffect(() => {
    if (unfolded) host.postMessage({ kind: 'quote', dataset, item, articles });
  }, [unfolded, articles.join()]);

  if (articles.length === 0) return null;
  return (
    <details open={unfolded} onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
      <summary>Evidence</summary>
      {reasons.slice(1).map(({ text }) => (
        <div>{text}</div>
      ))}
      {unfolded && !quotations && <Waiting>Finding the sentences…</Waiting>}
      {quotations?.value?.length === 0
        ? 'These articles are not in the library.'
        : quotations?.fault}
      {quotations?.value?.map((article) => (
        <blockquote key={article.id}>
          <Citation article={article} />
          {article.sentence && <Sentence {...article.sentence} />}
        </blockquote>
      ))}
    </details>
  );
}

function Sentence({ text, start, end }: NonNullable<Quotation['sentence']>) {
  return (
    <div>
      {text.slice(0, start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end)}
    </div>
  );
}
