import { UserError } from '../base/errors';
import type { Verdict } from '../recommend/names';
import { openDataset, vocabularyOf, withNames, type OpenDataset } from './datasets';
import type { Folder } from './folder';
import { changeSettings, readSettings } from './settings';
import { readTypedItems } from './typed-items';
import type { OpenVocabulary } from './vocabularies';

/** Notes what the user thinks of an item, or without a verdict forgets it. */
export async function rate(
  folder: Folder,
  { dataset, item: text, verdict }: { dataset: string; item: string; verdict?: Verdict },
) {
  const opened = await openDataset(folder, dataset);
  const vocabulary = await vocabularyOf(folder, opened);
  const items = readTypedItems(text, withNames(opened.dataset, vocabulary), vocabulary?.lookup);
  const scope = scopeOf(opened, vocabulary);
  if (scope in {}) throw new UserError(`Rename the dataset "${scope}" to rate its items.`);
  await changeSettings(folder, ({ verdicts }) => {
    const ids = items.map(({ id }) => lastingId(id, vocabulary));
    const others = (verdicts[scope] ?? []).filter(({ item }) => !ids.includes(item));
    verdicts[scope] = [...others, ...(verdict ? ids.map((item) => ({ item, verdict })) : [])];
  });
  return items.map(({ id, name }) => ({ item: id, name, verdict }));
}

/** The user's verdicts on the items of a dataset's field, oldest first. */
export async function listVerdicts(folder: Folder, { dataset }: { dataset: string }) {
  const opened = await openDataset(folder, dataset);
  const vocabulary = await vocabularyOf(folder, opened);
  return (await verdictsOn(folder, opened, vocabulary)).map(({ item, verdict }) => ({
    item,
    name: vocabulary?.lookup.resolve(item).matches[0]?.folded.name ?? item,
    verdict,
  }));
}

export async function verdictsOn(folder: Folder, opened: OpenDataset, vocabulary?: OpenVocabulary) {
  return (await readSettings(folder)).verdicts[scopeOf(opened, vocabulary)] ?? [];
}

/** A verdict holds for every form of an item, however a dataset spells it. */
export function lastingId(id: string, vocabulary?: OpenVocabulary): string {
  const { matches = [] } = vocabulary?.lookup.resolve(id) ?? {};
  return matches.length === 1 ? matches[0]!.folded.id : id;
}

function scopeOf({ key }: OpenDataset, vocabulary?: OpenVocabulary): string {
  return vocabulary?.name ?? key;
}
