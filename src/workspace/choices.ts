/** The fixed choices that the interfaces offer. Nothing heavy is imported with them. */
export { SEARCHES } from '../articles/classifiers/search-names';
export { ENGINE_CHOICES } from '../engine/names';
export { COLUMN_FIELDS } from '../formats/articles/column-fields';

export { LISTS, MODEL_NAMES, PROTOCOLS, VERDICTS } from '../recommend/names';

export const EXPORT_FORMATS = ['csv', 'recbole', 'bert4rec'] as const;
export const CONTROLS = ['random', 'shuffled'] as const;

/**
 * Under its protocol, each row of the SeEn paper's experiment trains equally long, as in the paper.
 * Left to stop on their own, rows differ more by when they happen to stop than by what is inserted.
 */
export const PAPER_EPOCHS = 80;

export const CUDA_CONSENT =
  'This has npm install @tensorflow/tfjs-node-gpu, which downloads TensorFlow from Google and takes more than a gigabyte. It needs an NVIDIA card with CUDA 11.2 and cuDNN 8.';
