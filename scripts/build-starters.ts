/**
 * Builds the starter vocabularies in media/vocabularies from Debian's emboss-data and kstars-data.
 *
 *     npx tsx scripts/build-starters.ts [FOLDER]
 *
 * FOLDER holds the two .deb files. Without it they are fetched with `apt-get download`.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import initSqlJs from 'sql.js';
import { readTable, writeTable } from '../src/formats/table';
import type { RelationKind, Term } from '../src/formats/vocabularies/content';
import { readObo } from '../src/formats/vocabularies/obo';

const PACKAGES = ['emboss-data', 'kstars-data'] as const;
const KSTARS_OPEN_CLUSTER = 3;
const LONGEST_SYNONYM = 50;
const RELATION_NAMES: Record<RelationKind, string> = {
  role: 'has_role',
  part: 'has_part',
  conjugate: 'is_conjugate_base_of',
  tautomer: 'is_tautomer_of',
};

const target = new URL('../media/vocabularies/', import.meta.url);
const scratch = mkdtempSync(join(tmpdir(), 'sequitur-starters-'));

function unpack(folder: string, name: string): void {
  const file = readdirSync(folder).find((entry) => entry.startsWith(`${name}_`));
  if (!file) throw new Error(`${folder} holds no ${name} package.`);
  execFileSync('dpkg-deb', ['--extract', join(folder, file), scratch]);
}

function stanzaOf(term: Term): string {
  const quoted = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;
  const synonyms = [...new Set(term.synonyms)].filter(
    (text) => text !== term.name && text.length <= LONGEST_SYNONYM,
  );
  // ChEBI 105 made up "A stilbenol that has formula C14H12O3." where it had no definition.
  const definition = /that has formula \S+$/.test(term.definition ?? '') ? '' : term.definition;
  return [
    '[Term]',
    `id: ${term.id}`,
    `name: ${term.name.replaceAll('\\', '\\\\')}`,
    ...term.otherIds.map((id) => `alt_id: ${id}`),
    definition && `def: ${quoted(definition.split(/(?<=[a-z)]\.) (?=[A-Z])/)[0]!)} []`,
    ...synonyms.map((text) => `synonym: ${quoted(text)} RELATED []`),
    term.formula && `synonym: ${quoted(term.formula)} RELATED FORMULA []`,
    term.smiles && `synonym: ${quoted(term.smiles)} RELATED SMILES []`,
    ...term.parents.map((id) => `is_a: ${id}`),
    ...term.relations.map(({ kind, target }) => `relationship: ${RELATION_NAMES[kind]} ${target}`),
  ]
    .filter(Boolean)
    .join('\n');
}

function buildCompounds(): Uint8Array {
  const chebi = readObo(readFileSync(join(scratch, 'usr/share/EMBOSS/data/OBO/chebi.obo'), 'utf8'));
  const header = [
    'format-version: 1.2',
    'data-version: 105',
    'remark: ChEBI (EMBL-EBI, CC BY 3.0), trimmed for Sequitur. See CREDITS.md.',
    'remark: is_conjugate_base_of stands here for conjugates in both directions.',
  ].join('\n');
  const stanzas = chebi.holds === 'terms' ? chebi.terms.map(stanzaOf) : [];
  return gzipSync(`${[header, ...stanzas].join('\n\n')}\n`, { level: 9 });
}

async function buildClusters(): Promise<string> {
  const sql = await initSqlJs();
  const database = new sql.Database(readFileSync(join(scratch, 'usr/share/kstars/OpenNGC.kscat')));
  const [result] = database.exec('select catalog_identifier, type, ra, dec from cat order by 1');
  const objects = result!.values.map(([identifier, type, ra, dec]) => ({
    name: String(identifier).replace(/^(NGC|IC)0*/, '$1 '),
    open: type === KSTARS_OPEN_CLUSTER,
    position: [ra, dec].map((angle) => Number(angle).toFixed(3)),
  }));
  const rows = new Map(
    objects
      .filter(({ name, open }) => open && /^(?:NGC|IC) \d+$/.test(name))
      .map(({ name, position }) => [name, [name, ...position, '', '']]),
  );
  const text = readFileSync(new URL('starter-clusters.csv', import.meta.url), 'utf8');
  const wellKnown = readTable(text, (cells) => cells[0] === 'Cluster')!;
  for (const { cells } of wellKnown.rows) {
    const [name = '', ra, dec, ...rest] = cells;
    const position = ra && dec ? [ra, dec] : objects.find((o) => o.name === name)!.position;
    rows.set(name, [name, ...position, ...rest]);
  }
  const numeric = [...rows.values()].map(([name, ...values]) => [
    name,
    ...values.map((value) => value && Number(value)),
  ]);
  return writeTable(wellKnown.header, numeric);
}

try {
  const folder = process.argv[2] ?? scratch;
  if (folder === scratch) execFileSync('apt-get', ['download', ...PACKAGES], { cwd: scratch });
  for (const name of PACKAGES) unpack(folder, name);
  writeFileSync(new URL('compounds.obo.gz', target), buildCompounds());
  writeFileSync(new URL('clusters.csv', target), await buildClusters());
} finally {
  rmSync(scratch, { recursive: true });
}
