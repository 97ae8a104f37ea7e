import { scaleLinear } from 'd3-scale';

import { Figure } from './figure';

export interface Estimate {
  label: string;
  value: number;
  /** The ends of its interval, where it has one. */
  interval?: [low: number, high: number];
}

const PITCH = 24;
const AXIS = 22;

interface Props {
  title: string;
  note?: string;
  estimates: Estimate[];
  /** The label that stands out. By default the best one's. */
  chosen?: string;
}

/** One score on each row, with its interval. */
export function Intervals({ title, note, estimates, chosen: given }: Props) {
  if (estimates.length === 0) return null;
  const best = Math.max(...estimates.map(({ value }) => value));
  const chosen = given ?? estimates.find(({ value }) => value === best)?.label;
  const summary = estimates.map(({ label, value }) => `${label} ${value.toFixed(3)}`).join(', ');
  const least = Math.min(0, ...estimates.map(({ value }) => value));
  const most = Math.max(best, ...estimates.map(({ interval }) => interval?.[1] ?? 0)) || 1;
  return (
    <Figure title={title} note={note} summary={summary} height={PITCH * estimates.length + AXIS}>
      {({ width, height }) => {
        const left = Math.min(
          width / 2,
          14 + 6.6 * Math.max(...estimates.map(({ label }) => label.length)),
        );
        const x = scaleLinear([least, most], [left, width - 52]);
        const ticks = Math.min(4, (width - left) / 90);
        return (
          <>
            {x.ticks(ticks).map((tick) => (
              <g transform={`translate(${x(tick)} 0)`}>
                <line class="grid" y2={height - AXIS} />
                <text y={height - 6} text-anchor="middle">
                  {x.tickFormat(ticks)(tick)}
                </text>
              </g>
            ))}
            {estimates.map(({ label, value, interval: [low, high] = [value, value] }, n) => (
              <g
                class={label === chosen ? 'series-0' : 'muted'}
                transform={`translate(0 ${PITCH * (n + 0.5)})`}
              >
                <title>{`${label}: ${[...new Set([low, high])]
                  .map((end) => end.toFixed(3))
                  .join(' to ')}`}</title>
                <text
                  class={label === chosen ? 'label' : undefined}
                  x={left - 10}
                  dy="0.32em"
                  text-anchor="end"
                >
                  {label}
                </text>
                {low === high ? (
                  <polyline class="stem" points={`${x(0)},0 ${x(value)},0`} />
                ) : (
                  <polyline points={`${x(Math.max(least, low))},0 ${x(high)},0`} />
                )}
                <circle cx={x(value)} r="4" />
                <text
                  class={label === chosen ? 'label' : undefined}
                  x={width}
                  dy="0.32em"
                  text-anchor="end"
                >
                  {value.toFixed(3)}
                </text>
              </g>
            ))}
          </>
        );
      }}
    </Figure>
  );
}
