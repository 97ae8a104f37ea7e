const OBO_ADDRESS = /^https?:\/\/purl\.obolibrary\.org\/obo\/([A-Za-z\d]+)_(\w+)$/;
const MESH = /^(?:mesh[:_]|https?:\/\/id\.nlm\.nih\.gov\/mesh\/(?:\d{4}\/)?)?([CD]\d{6,9})$/i;
const UAT_ADDRESS = /^https?:\/\/astrothesaurus\.org\/uat\/(\d+)$/;

/** The usual short form of a term's id: `CHEBI:3962`, `MESH:D003474`, `UAT:1160`. */
export function compactId(id: string): string {
  if (MESH.test(id)) return id.replace(MESH, 'MESH:$1').toUpperCase();
  return id
    .replace(OBO_ADDRESS, '$1:$2')
    .replace(UAT_ADDRESS, 'UAT:$1')
    .replace(/^chebi[:_]/i, 'CHEBI:');
}

/** Whether `text` looks like `SCHEME:123`, rather than like a name. */
export function isTermId(text: string): boolean {
  return /^[A-Za-z][\w.]*:[A-Z]?\d+$/.test(compactId(text));
}
