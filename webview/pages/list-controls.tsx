import type { ListOptions, Section } from '../../src/extension/panel/protocol';
import { useMemory, useQuery } from '../host';
import { Switch, TextButton } from '../parts/controls';
import { Range } from '../parts/range';

type Filters = NonNullable<ListOptions['filters']>;

interface Props {
  section: Section;
  set: (change: ListOptions) => void;
}

const LISTS = [
  ['new', 'New to you'],
  ['return', 'Return to', 'Items that you have studied and left'],
  ['rising', 'Rising', 'Items that a growing share of the articles name'],
  ['neglected', 'Neglected', 'Items that a shrinking share of the articles name'],
  ['unstudied', 'Unstudied', 'Items like yours that no article of the library names'],
] as const;
const RANGES = [
  ['declination', 'Declination', '°'],
  ['distance', 'Distance', 'pc'],
  ['age', 'Age', 'Myr'],
] as const;
const KINDS_OF_EACH = 150;

/** Which list to show, how daring it is, and what it is limited to. */
export function ListControls({ section, set }: Props) {
  const { list = 'new', adventure = 0, filters = {} } = section.options;
  const [isOpen, setOpen] = useMemory('filters', false);
  const active = Object.values(filters).filter(Boolean).length;
  return (
    <>
      <div class="toolbar">
        <Switch label="List" choices={LISTS} value={list} choose={(to) => set({ list: to })} />
        <span class="field quiet" title="From the likeliest items to little studied ones">
          Safe
          <input
            type="range"
            aria-label="Adventure"
            {...{ min: 0, max: 1, step: 0.25 }}
            value={adventure}
            onChange={({ currentTarget }) => set({ adventure: currentTarget.valueAsNumber })}
          />
          Adventurous
        </span>
        <button class="text last" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Filters{active > 0 && <span class="badge">{active}</span>}
        </button>
      </div>
      {isOpen && <FilterFields section={section} set={set} />}
    </>
  );
}

function FilterFields({ section: { dataset, options, next }, set }: Props) {
  const { filters = {}, model = 'auto', repeats = false } = options;
  const isSky =
    dataset.vocabulary === 'clusters' || next.value?.items.some(({ about }) => about?.features.dec);
  const change = (part: Filters) => set({ filters: { ...filters, ...part } });
  return (
    <div class="toolbar box">
      {isSky ? (
        RANGES.map(([name, title, unit]) => (
          <Range {...{ title, unit }} range={filters[name]} set={(to) => change({ [name]: to })} />
        ))
      ) : (
        <Kinds
          dataset={dataset.name}
          chosen={filters.within?.[0]}
          set={(id) => change({ within: id ? [id] : undefined })}
        />
      )}
      <label class="field">
        Model
        <select value={model} onChange={({ currentTarget }) => set({ model: currentTarget.value })}>
          {dataset.models.map((name) => (
            <option>{name}</option>
          ))}
        </select>
      </label>
      <label class="field">
        <input type="checkbox" checked={repeats} onChange={() => set({ repeats: !repeats })} />
        Include what you have studied
      </label>
      {Object.values(filters).some(Boolean) && (
        <TextButton act={() => set({ filters: {} })}>Clear</TextButton>
      )}
    </div>
  );
}

function Kinds({
  dataset,
  chosen = '',
  set,
}: {
  dataset: string;
  chosen?: string;
  set: (id: string) => void;
}) {
  const kinds = useQuery('kinds', { dataset }).value ?? [];
  const commonest = (isRole: boolean) =>
    kinds
      .filter((kind) => kind.isRole === isRole)
      .slice(0, KINDS_OF_EACH)
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ id, name, items }) => <option value={id}>{`${name} (${items})`}</option>);
  return (
    <label class="field">
      Role or class
      <select value={chosen} onChange={({ currentTarget }) => set(currentTarget.value)}>
        <option value="">Any</option>
        <optgroup label="Roles">{commonest(true)}</optgroup>
        <optgroup label="Classes">{commonest(false)}</optgroup>
      </select>
    </label>
  );
}
