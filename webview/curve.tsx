import { scaleLinear } from 'd3-scale';

const [WIDTH, HEIGHT] = [420, 200];
const MARGIN = { top: 8, right: 12, bottom: 36, left: 44 };

interface Props {
  title: string;
  note: string;
  /** One for each pass through the data, where it was measured. */
  values: (number | undefined)[];
}

export function Curve({ title, note, values }: Props) {
  const points = values.flatMap((value, n) => (value === undefined ? [] : { pass: n + 1, value }));
  const heights = points.map(({ value }) => value);
  const last = points.at(-1)!;
  const x = scaleLinear([1, Math.max(values.length, 5)], [MARGIN.left, WIDTH - MARGIN.right]);
  const y = scaleLinear(
    [Math.min(...heights), Math.max(...heights)],
    [HEIGHT - MARGIN.bottom, MARGIN.top],
  ).nice(4);
  return (
    <figure>
      <figcaption>
        <b>{title}</b> {last.value.toPrecision(3)} <span class="quiet">({note})</span>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title} at each pass`}>
        {y.ticks(4).map((tick) => (
          <g transform={`translate(0 ${y(tick)})`}>
            <line x1={MARGIN.left} x2={WIDTH - MARGIN.right} />
            <text x={MARGIN.left - 6} dy="0.32em" text-anchor="end">
              {points.length > 1 ? y.tickFormat(4)(tick) : tick.toPrecision(3)}
            </text>
          </g>
        ))}
        {x
          .ticks(6)
          .filter(Number.isInteger)
          .map((tick) => (
            <text x={x(tick)} y={HEIGHT - MARGIN.bottom + 16} text-anchor="middle">
              {tick}
            </text>
          ))}
        <text x={(MARGIN.left + WIDTH - MARGIN.right) / 2} y={HEIGHT - 3} text-anchor="middle">
          Passes through the data
        </text>
        <polyline points={points.map(({ pass, value }) => `${x(pass)},${y(value)}`).join(' ')} />
        <circle cx={x(last.pass)} cy={y(last.value)} r="3" />
      </svg>
    </figure>
  );
}
