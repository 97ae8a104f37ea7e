import { z } from 'zod';
import { UserError } from '../base/errors';
import { readSafetensors, writeSafetensors } from '../formats/safetensors';
import type { Learned, Model } from './contract';
import { recommenderNamed } from './registry';
import { reportSchema, type RunReport } from './report';

const FORMAT = 'sequitur-model';
const VERSION = 1;

/** One safetensors file, whose metadata holds the item ids and the report as JSON. */
export function saveModel(
  report: RunReport,
  items: string[],
  tensors: Learned['tensors'],
): Uint8Array {
  const metadata = {
    format: FORMAT,
    version: String(VERSION),
    report: JSON.stringify(report),
    items: JSON.stringify(items),
  };
  return writeSafetensors({ metadata, tensors });
}

export function loadModel(bytes: Uint8Array): Model & { report: RunReport } {
  try {
    const { metadata, tensors } = readSafetensors(bytes);
    if (metadata.format !== FORMAT) throw new Error('It is not a Sequitur model.');
    if (metadata.version !== String(VERSION)) {
      throw new UserError('Another version of Sequitur saved this model. Train it again.');
    }
    const report = reportSchema.parse(JSON.parse(metadata.report ?? ''));
    const items = z.array(z.string()).parse(JSON.parse(metadata.items ?? ''));
    const learned = { tensors, settings: report.settings };
    return { report, items, score: recommenderNamed(report.model).scorer(learned, items.length) };
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    throw new UserError("The model's file is damaged. Train it again.", { cause });
  }
}
