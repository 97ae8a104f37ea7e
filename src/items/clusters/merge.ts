import { unique } from '../../base/collections';
import { UserError } from '../../base/errors';
import { count } from '../../base/wording';
import type { Problem } from '../../formats/source';
import { newTerm, type Equivalence, type SkyObject } from '../../formats/vocabularies/content';
import type { NamedFile } from '../../formats/vocabularies/read';
import type { Draft } from '../draft';
import { canonicalName, isOpenCluster, isWellKnown, parseDesignation } from './designations';
import { GLOBULARS } from './series';
import { clustersNicknamed, nicknamesOf, usualName } from './well-known';

const isDesignation = (name: string) => isOpenCluster(name) || parseDesignation(name) !== undefined;

/** A list is one of clusters if most of its names are. A table with positions needs only a few. */
export function holdsClusters(file: NamedFile): boolean {
  if (file.holds === 'members') return true;
  const objects = objectsOf(file, 200);
  const share = file.holds === 'catalogue' ? 0.02 : 0.5;
  const designated = objects.filter(({ names }) => names.map(canonicalName).some(isDesignation));
  return (
    designated.length > share * objects.length || (file.holds === 'catalogue' && file.ofClusters)
  );
}

/** A file's objects, or an even sample of at most `limit` of them. */
function objectsOf(file: NamedFile, limit = Infinity): SkyObject[] {
  const sample = <T>(values: T[]) =>
    values.filter((_, i) => i % Math.max(1, Math.ceil(values.length / limit)) === 0);
  if (file.holds === 'catalogue') return sample(file.objects);
  if (file.holds !== 'terms') return [];
  return sample(file.terms).map(({ name, synonyms }) => {
    return { line: 1, names: [name, ...synonyms], foreign: false, features: {} };
  });
}

/** Fills `draft` with the files' open clusters, and returns the ids of their other objects. */
export function mergeClusters(
  draft: Draft,
  files: NamedFile[],
  addAliases: (draft: Draft, file: NamedFile, rows: Equivalence[]) => void,
): Set<string> {
  const stranger = files.find(
    (file) => file.holds === 'terms' && file.terms.some(({ parents }) => parents.length > 0),
  );
  if (stranger) {
    throw new UserError(`${stranger.name} does not list clusters. Add it under another name.`);
  }
  const foreign = new Set<string>();
  // Where catalogues disagree, the one that says most about each cluster is right.
  const catalogues = files.map((file) => ({ file, objects: objectsOf(file) }));
  catalogues.sort((a, b) => detail(b.objects) - detail(a.objects));
  for (const { file, objects } of catalogues) {
    for (const id of addCatalogue(draft, objects, file.problems)) foreign.add(id);
  }
  for (const file of files) {
    if (file.holds !== 'aliases') continue;
    const rows = file.rows.map((row) => ({ ...row, names: row.names.map(canonicalName) }));
    addAliases(draft, file, rows);
  }
  for (const file of files) if (file.holds === 'members') addMembers(draft, file);
  for (const { id, features } of draft.terms) {
    foreign.delete(id);
    if (features?.parallax && features.parallax > 0) features.distance ??= 1000 / features.parallax;
  }
  return foreign;
}

function detail(objects: SkyObject[]): number {
  const values = objects.reduce((sum, { features }) => sum + Object.keys(features).length, 0);
  return values / (objects.length || 1);
}

/** Returns the ids of the objects that it left out. */
function addCatalogue(draft: Draft, objects: SkyObject[], problems: Problem[]): string[] {
  const named = objects.map((object) => ({ ...object, names: object.names.map(canonicalName) }));
  const globulars = named.filter(({ names }) => GLOBULARS.has(names[0] ?? '')).length;
  const foreign: { id: string; line: number }[] = [];
  const mainNames = new Set(named.map(({ names }) => names[0]));
  const lines = new Map<string, number>();
  for (const object of named) {
    const { line, names } = object;
    const id = idOf(names, mainNames);
    if (!id) continue;
    // Catalogues file the clusters of some famous nebulae, such as M16, under the nebula.
    if (!isWellKnown(id) && (object.foreign || GLOBULARS.has(id) || globulars > named.length / 2)) {
      foreign.push({ id, line });
      continue;
    }
    const first = lines.get(id) ?? line;
    if (first !== line) {
      problems.push({
        line,
        message: `This is ${id} again, so the values of line ${first} stand.`,
      });
    }
    lines.set(id, first);
    addCluster(draft, id, object);
  }
  if (foreign[0]) {
    problems.push({
      line: foreign[0].line,
      message: `Left out ${count(foreign.length, 'object')} of other kinds than open clusters, starting with ${foreign[0].id}.`,
    });
  }
  return foreign.map(({ id }) => id);
}

/** The main name, unless that is obscure and another is a famous cluster's with no row of its own. */
function idOf(names: string[], mainNames: Set<string | undefined>): string | undefined {
  const [main] = names;
  if (!main || isDesignation(main)) return main;
  return names.find((name) => isWellKnown(name) && !mainNames.has(name)) ?? main;
}

function addCluster(draft: Draft, id: string, { names, features }: SkyObject): void {
  const own = names.filter((name) => !isWellKnown(name) && clustersNicknamed(name).length === 0);
  const synonyms = unique([id, ...nicknamesOf(id), ...own]);
  draft.add({ ...newTerm(id, usualName(id)), synonyms, features });
}

/** Means over member stars replace a catalogue's values. */
function addMembers(draft: Draft, file: NamedFile & { holds: 'members' }): void {
  for (const object of file.objects) {
    const name = canonicalName(object.names[0]!);
    const known = draft.terms[draft.find(name) ?? -1];
    if (known) known.features = { ...known.features, ...object.features };
    else if (!file.namedByFile || isDesignation(name))
      addCluster(draft, name, { ...object, names: [] });
    else {
      throw new UserError(
        `${file.name} does not say which cluster its stars belong to. ` +
          'Add a "Cluster" column, or name the file after the cluster, as in NGC_2264.csv.',
      );
    }
  }
}
