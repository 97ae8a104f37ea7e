import { count } from '../../src/base/wording';
import type { Section } from '../../src/extension/panel/protocol';
import { useMemory } from '../host';
import { Switch } from '../parts/controls';
import { Intervals, type Estimate } from '../plots/intervals';

type Comparison = NonNullable<Section['scores']>;

type Score = Comparison['results'][number];

const METRICS = [
  ['ndcg@10', 'nDCG@10', 'How high the right items stand among the first ten'],
  ['hr@10', 'HR@10', 'How often a right item is among the first ten'],
  ['ndcg@5', 'nDCG@5'],
  ['hr@5', 'HR@5'],
  ['hr@1', 'HR@1'],
] as const;

/** Beside longer names, three plots in a row leave no room for the intervals. */
const SHORT_NAME = 12;

export function Scores({ scores, outdated }: { scores: Comparison; outdated: boolean }) {
  const [metric, setMetric] = useMemory<(typeof METRICS)[number][0]>('metric', 'ndcg@10');
  const title = METRICS.find(([name]) => name === metric)![1];
  const ranked = scores.results.toSorted((a, b) => b[metric] - a[metric]);
  const estimatesOf = (meansOf: (score: Score) => Score['withoutPopular']) =>
    ranked.flatMap((score): Estimate[] => {
      const means = meansOf(score);
      if (!means) return [];
      const [value, margin] = [means[metric], means.margins[metric]];
      return [{ label: score.model, value, interval: [value - margin, value + margin] }];
    });
  const coverage = ranked.map(({ model: label, coverage: value }) => ({ label, value }));
  return (
    <section aria-label="Comparison">
      <header>
        <div>
          <h3>Comparison</h3>
          <p class="quiet">
            {taskOf(scores)} Lines are 95% intervals.{outdated && ' The dataset has changed since.'}
          </p>
        </div>
        <Switch label="Metric" choices={METRICS} value={metric} choose={setMetric} />
      </header>
      <div class={ranked.some(({ model }) => model.length > SHORT_NAME) ? 'plots wide' : 'plots'}>
        <Intervals title={title} note="all items" estimates={estimatesOf((score) => score)} />
        <Intervals
          title={title}
          note="without the popular"
          estimates={estimatesOf((score) => score.withoutPopular)}
        />
        <Intervals title="Coverage" note="share of items offered" estimates={coverage} />
      </div>
    </section>
  );
}

function taskOf({ protocol, year, results }: Comparison): string {
  const authors = count(results[0]?.cases ?? 0, 'author');
  if (protocol === 'next-year')
    return `What ${authors} took up from ${year!} on, foreseen from earlier years.`;
  return `The last item of ${authors}, found among ${protocol === 'paper' ? '100 others' : 'all items'}.`;
}
