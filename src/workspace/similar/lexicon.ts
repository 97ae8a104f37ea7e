import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { joined, withFallback, type Lexicon } from '../../articles/lexicon/lexicon';
import { vocabularyLexicon } from '../../articles/lexicon/vocabulary';
import { wordNetLexicon } from '../../articles/lexicon/wordnet';
import { digestOf } from '../../base/digest';
import { readSource, stampOf } from '../disk';
import type { Folder } from '../folder';
import { libraryStamp } from '../library-file';
import { readSettings, type Settings } from '../settings';
import { babelNetFile, babelNetLexicon } from '../sources/babelnet-store';
import { openVocabulary, vocabularyNames, vocabularyStamp } from '../vocabularies';

/** Changes whenever the articles, their items or their senses may have. */
export async function meaningStamp(folder: Folder): Promise<string> {
  const settings = await readSettings(folder);
  const names = vocabulariesInUse(settings);
  const stamps = [libraryStamp(folder), ...names.map((name) => vocabularyStamp(folder, name))];
  const answers = settings.similar.lexicon === 'babelnet' && (await stampOf(babelNetFile(folder)));
  return digestOf([
    names,
    names.map((name) => hasDataset(settings, name)),
    answers,
    await Promise.all(stamps),
  ]);
}

export async function lexiconOf(folder: Folder): Promise<Lexicon> {
  const bundled = await bundledLexicon(folder);
  if ((await readSettings(folder)).similar.lexicon === 'bundled') return bundled;
  return withFallback(await babelNetLexicon(folder), bundled);
}

async function bundledLexicon(folder: Folder): Promise<Lexicon> {
  const lexicons: Lexicon[] = [];
  for (const name of vocabulariesInUse(await readSettings(folder))) {
    lexicons.push(vocabularyLexicon((await openVocabulary(folder, name)).vocabulary));
  }
  const { bytes } = await readSource(join(folder.media, 'lexicon', 'wordnet.tsv.gz'));
  return joined([...lexicons, wordNetLexicon(gunzipSync(bytes).toString())]);
}

function hasDataset({ datasets }: Settings, name: string): boolean {
  return Object.values(datasets).some(({ vocabulary }) => vocabulary === name);
}

/** Those that the user added or built a dataset from. A starter of another field would mislead. */
function vocabulariesInUse(settings: Settings): string[] {
  return vocabularyNames(settings).filter(
    (name) => hasDataset(settings, name) || settings.vocabularies[name]?.files.length,
  );
}
