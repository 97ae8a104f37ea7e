/** The main job on the fictional sample, through the built command line, in a scratch folder. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const STEPS = [
  ['sample'],
  ['build'],
  ['train', 'compounds', '--enrich', '1'],
  ['recommend', 'compounds', '--items', 'curcumin,quercetin,resveratrol', '--top', '5'],
  ['train', 'clusters', '--enrich', '1'],
  ['recommend', 'clusters', '--items', 'IC 2602,Pleiades', '--top', '5'],
  ['similar', 'fiction1', '--top', '3'],
];

console.log('The compounds and clusters below are real. The articles and authors are fictional.');
const folder = mkdtempSync(join(tmpdir(), 'sequitur-demo-'));
try {
  for (const step of STEPS) {
    console.log(
      `\n$ sequitur ${step.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(' ')}`,
    );
    execFileSync(process.execPath, ['dist/cli.js', '-C', folder, ...step], { stdio: 'inherit' });
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
