/** The vocabularies that can be downloaded, and where their makers publish them. */
import { UserError } from '../base/errors';
import { count } from '../base/wording';
import type { Call } from './connection';
import type { ServiceName } from './services';

export interface ReferenceFile {
  title: string;
  /** Whom to credit, and on what terms. */
  credit: string;
  service: ServiceName;
  /** Newest first, each with the name to save it under. */
  candidates: (Call & { name: string })[];
  /** Checks what was sent, and gives the bytes to keep. */
  tidy?: (bytes: Buffer) => Buffer;
}

export type ReferenceName = 'chebi' | 'clusters' | 'mesh' | 'uat';

const CLUSTER_COLUMNS = 'Name,AllNames,Type,RA_ICRS,DE_ICRS,pmRA,pmDE,Plx,dist50,RV,logAge50';
/** The paper lists 7,167. */
const LEAST_CLUSTERS = 7000;

export function referenceFile(name: ReferenceName, today = new Date()): ReferenceFile {
  switch (name) {
    case 'chebi':
      return {
        title: 'ChEBI',
        credit: 'EMBL-EBI, CC BY 4.0',
        service: 'chebi',
        candidates: [{ path: 'chebi.obo.gz', name: 'chebi.obo.gz' }],
      };
    case 'clusters':
      return {
        title: 'the Gaia DR3 cluster catalogue',
        credit: 'Hunt and Reffert 2024, A&A 686, A42, by way of VizieR at the CDS',
        service: 'vizier',
        tidy: wholeCatalogue,
        candidates: [
          {
            path: 'asu-tsv',
            query: {
              '-source': 'J/A+A/686/A42/clusters',
              '-out': CLUSTER_COLUMNS,
              '-out.max': 'unlimited',
            },
            name: 'hunt-reffert-2024.tsv',
          },
        ],
      };
    case 'mesh':
      return {
        title: 'MeSH',
        credit: 'courtesy of the U.S. National Library of Medicine',
        service: 'mesh',
        // A year's edition appears late in the year before.
        candidates: [1, 0, -1]
          .map((ahead) => `desc${today.getFullYear() + ahead}.gz`)
          .map((path) => ({ path, name: path.replace('.gz', '.xml.gz') })),
      };
    case 'uat':
      return {
        title: 'the Unified Astronomy Thesaurus',
        credit: 'American Astronomical Society, CC BY-SA 3.0',
        service: 'uat',
        candidates: [{ path: 'UAT.rdf', name: 'UAT.rdf' }],
      };
  }
}

/**
 * VizieR streams its answer, and reports a failure in a comment. The comments also hold the time,
 * so without them a second download is the same file.
 */
function wholeCatalogue(bytes: Buffer): Buffer {
  const lines = bytes.toString().split('\n');
  const table = lines.filter((line) => /^[^#]/.test(line));
  const rows = Math.max(0, table.length - 3);
  if (rows < LEAST_CLUSTERS || lines.some((line) => /^#INFO\s.*(?:error|truncated)/i.test(line))) {
    throw new UserError(`VizieR broke off after ${count(rows, 'cluster')}. Try again later.`);
  }
  return Buffer.from(`${table.join('\n')}\n`);
}
