import { scaleLinear } from 'd3-scale';
import { count } from '../../src/base/wording';
import { Axes, rangesOf, wholeTicks } from './axes';
import { Figure } from './figure';

const LEAST_YEARS = 8;
const WIDEST_BAR = 24;

/** The earliest articles share one bar, while they are no more than this share of all. */
const STRAGGLERS = 0.01;

interface Bar {
  year: number;
  articles: number;
}

function withoutStragglers(years: Bar[]): Bar[] {
  const sum = (bars: Bar[]) => bars.reduce((total, { articles }) => total + articles, 0);
  const last = years.findLastIndex((_, n) => sum(years.slice(0, n + 1)) <= STRAGGLERS * sum(years));
  if (last < 1) return years;
  const pooled = { year: years[last]!.year, articles: sum(years.slice(0, last + 1)) };
  return [pooled, ...years.slice(last + 1)];
}

export function YearsPlot({ years: all }: { years: Bar[] }) {
  if (all.length === 0) return null;
  const years = withoutStragglers(all);
  const [first, last] = [years[0]!.year, years.at(-1)!.year];
  const peak = years.reduce((a, b) => (b.articles > a.articles ? b : a));
  const summary = `From ${all[0]!.year} to ${last}, with most in ${peak.year}: ${peak.articles}.`;
  return (
    <Figure
      title="Articles by year"
      note={years === all ? undefined : `${first} includes the years before`}
      summary={summary}
      height={150}
    >
      {(size) => {
        const { across, up } = rangesOf(size, {
          bottom: 22,
          left: 16 + 7 * String(peak.articles).length,
          right: 4,
        });
        const x = scaleLinear([Math.min(first, last - LEAST_YEARS) - 0.6, last + 0.6], across);
        const y = scaleLinear([0, Math.max(3, peak.articles)], up).nice(3);
        const width = Math.max(1, Math.min(WIDEST_BAR, 0.8 * (x(1) - x(0))));
        return (
          <>
            <Axes
              x={{ scale: x, ticks: wholeTicks(x, size.width / 90), format: String }}
              y={{ scale: y, ticks: wholeTicks(y, 3) }}
            />
            {years.map(({ year, articles }) => (
              <rect
                class="series-0"
                x={x(year) - width / 2}
                y={y(articles)}
                width={width}
                height={y(0) - y(articles)}
              >
                <title>{`${year}: ${count(articles, 'article')}`}</title>
              </rect>
            ))}
          </>
        );
      }}
    </Figure>
  );
}
