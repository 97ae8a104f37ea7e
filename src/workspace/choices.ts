/** The fixed choices that the interfaces offer. Nothing heavy is imported with them. */
export { ENGINE_CHOICES } from '../engine/names';
export { COLUMN_FIELDS } from '../formats/articles/column-fields';

export const EXPORT_FORMATS = ['csv', 'recbole', 'bert4rec'] as const;
export const CONTROLS = ['random', 'shuffled'] as const;
