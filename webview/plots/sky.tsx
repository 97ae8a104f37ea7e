import { scaleLog } from 'd3-scale';
import { useId } from 'preact/hooks';
import { count } from '../../src/base/wording';
import { go } from '../navigation';
import type { Card } from '../parts/items';
import { dotted } from '../parts/layout';
import { itemPage } from '../parts/lists';
import { Axes, decadeTicks, Legend, rangesOf } from './axes';
import { Figure } from './figure';
import { galacticEquatorAt, hammer, spread, type Point } from './projection';

interface Props {
  /** In order of rank. One that is not known keeps its place. */
  next: (Card | undefined)[];
  own: Card[];
  /** What the legend calls the two. */
  names: [next: string, own: string];
}

const MARKER = 8;
const LEGEND = 22;
const stepsOf = (from: number, to: number, step: number) =>
  Array.from({ length: (to - from) / step + 1 }, (_, n) => from + n * step);

/** The whole sky in ICRS coordinates, with the Milky Way's band. */
export function SkyMap(props: Props) {
  const clip = useId();
  const placed = props.next.filter((card) => card?.features.ra !== undefined);
  if (placed.length === 0) return null;
  const unplaced = props.next.filter(Boolean).length - placed.length;
  const summary = placed.map((card) => `${card!.name}: ${card!.facts.at(-1)!}`).join('; ');
  const heightAt = (width: number) => Math.min(280, width / 2) + LEGEND;
  return (
    <Figure
      title="On the sky"
      note={unplaced > 0 ? `without ${count(unplaced, 'cluster')} of unknown position` : undefined}
      summary={summary}
      height={heightAt}
    >
      {({ width, height }) => {
        const radius = (height - LEGEND) / 2 - MARKER - 1;
        const at = (ra: number, dec: number): Point => {
          const [x, y] = hammer(ra, dec);
          return [width / 2 + 2 * radius * x, radius + MARKER + 1 + radius * y];
        };
        const path = (points: Point[]) =>
          `M${points.map((p) => p.map((n) => n.toFixed(1)).join()).join(' ')}`;
        const [hours, degrees] = [stepsOf(0, 360, 4), stepsOf(-90, 90, 3)];
        const meridian = (ra: number) => degrees.map((dec) => at(ra, dec));
        const outline = path([...meridian(0), ...meridian(360).reverse()]);
        const label = ([x, y]: Point, text: string) => (
          <text class="faint" x={x + 3} y={y - 3}>
            {text}
          </text>
        );
        return (
          <>
            <clipPath id={clip}>
              <path d={outline} />
            </clipPath>
            <path class="sky" d={outline} />
            <path
              class="milky-way"
              clip-path={`url(#${clip})`}
              stroke-linecap="square"
              stroke-width={radius / 7}
              d={path(hours.map((ra) => at(ra, galacticEquatorAt(ra))))}
            />
            {stepsOf(60, 300, 60).map((ra) => (
              <path class="grid" d={path(meridian(ra))} />
            ))}
            {stepsOf(-60, 60, 30).map((dec) => (
              <path class="grid" d={path(hours.map((ra) => at(ra, dec)))} />
            ))}
            {stepsOf(60, 300, 60).map((ra) => label(at(ra, 0), `${ra / 15}h`))}
            {[-30, 30, 60].map((dec) =>
              label(at(180, dec), `${dec < 0 ? '−' : '+'}${Math.abs(dec)}°`),
            )}
            <Markers
              {...props}
              top={height - 8}
              place={({ ra, dec }) =>
                ra === undefined || dec === undefined ? undefined : at(ra, dec)
              }
            />
          </>
        );
      }}
    </Figure>
  );
}

export function AgeAndDistance(props: Props) {
  const isKnown = (card?: Card) => Boolean(card?.features.distance && card.features.logAge);
  if (!props.next.some(isKnown)) return null;
  const known = [...props.next, ...props.own].filter(isKnown).map((card) => card!.features);
  const myr = (logAge = 0) => 10 ** (logAge - 6);
  const around = (values: number[]) => [Math.min(...values) / 1.6, Math.max(...values) * 1.6];
  const summary = props.next
    .filter(isKnown)
    .map((card) => dotted(card!.name, ...card!.facts.slice(0, 2)));
  return (
    <Figure
      title="Age and distance"
      summary={summary.join('; ')}
      height={(width) => Math.min(280 + LEGEND, 0.8 * width)}
    >
      {(size) => {
        const { across, up } = rangesOf(size, { left: 58 });
        const x = scaleLog(around(known.map(({ distance }) => distance!)), across);
        const y = scaleLog(around(known.map(({ logAge }) => myr(logAge))), up);
        return (
          <>
            <Axes
              x={{ scale: x, ticks: decadeTicks(x), title: 'Distance (pc)' }}
              y={{ scale: y, ticks: decadeTicks(y), title: 'Age (Myr)' }}
            />
            <Markers
              {...props}
              place={({ distance, logAge }) =>
                distance && logAge ? [x(distance), y(myr(logAge))] : undefined
              }
            />
          </>
        );
      }}
    </Figure>
  );
}

interface MarkerProps extends Props {
  place: (features: Card['features']) => Point | undefined;
  /** Where the legend goes, if there is to be one. */
  top?: number;
}

/** The list's clusters bear their ranks. One that had to make room has a line to its true place. */
function Markers({ next, own, names, place, top }: MarkerProps) {
  const locate = (card: Card | undefined, n: number) => {
    const point = card && place(card.features);
    return point ? [{ card, point, rank: n + 1 }] : [];
  };
  const [ranked, studied] = [next.flatMap(locate), own.flatMap(locate)];
  const spots = spread(
    ranked.map(({ point }) => point),
    2 * MARKER + 1,
  );
  const linked = (card: Card) => ({ class: 'marker', onClick: () => go(itemPage(card)) });
  const title = (card: Card) => <title>{dotted(card.name, ...card.facts)}</title>;
  const legend: [string, string][] = [['series-0', names[0]]];
  if (studied.length > 0) legend.push(['own', names[1]]);
  return (
    <g>
      {studied.map(({ card, point: [cx, cy] }) => (
        <g {...linked(card)}>
          {title(card)}
          <circle class="own" {...{ cx, cy }} r="3.5" />
        </g>
      ))}
      {ranked.map(({ point }, n) => (
        <g class="series-0">
          <polyline class="leader" points={`${point.join()} ${spots[n]!.join()}`} />
          <circle cx={point[0]} cy={point[1]} r="1.5" />
        </g>
      ))}
      {ranked.map(({ card, rank }, n) => (
        <g {...linked(card)} transform={`translate(${spots[n]!.join(' ')})`}>
          {title(card)}
          <circle class="series-0" r={next.length > 1 ? MARKER : 6} />
          <text class="rank" dy="0.35em" text-anchor="middle">
            {next.length > 1 && rank}
          </text>
        </g>
      ))}
      {top && <Legend labels={legend} left={0} top={top} />}
    </g>
  );
}
