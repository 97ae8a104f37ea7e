import { numberKeywords } from '../../src/articles/keywords';
import { spaceOf } from '../../src/articles/space';
import { indexTexts } from '../../src/articles/text-index';
import { pick, seededRandom } from '../../src/base/random';
import { unattended } from '../../src/base/task';

export async function indexed(articles) {
  return (await indexTexts(articles, unattended)).index;
}

/** An article may list its `items`. */
export async function evidenceOn(articles) {
  const { rows, labels } = numberKeywords(articles.map(({ items = [] }) => items));
  return { ...(await indexed(articles)), items: { ...spaceOf(rows), labels } };
}

export const SUBJECTS = {
  'brown dwarfs': 'lithium parallax infrared luminosity binary spectra photometry disc',
  'gut bacteria': 'fibre butyrate colon microbiome probiotic stool mucosa diet',
  'bronze casting': 'mould tin furnace slag crucible alloy hoard smith',
};

/** Articles on each of the subjects in turn. */
export function planted(count) {
  const random = seededRandom(7);
  const subjects = Object.entries(SUBJECTS);
  return Array.from({ length: count }, (_, n) => {
    const [name, words] = subjects[n % subjects.length];
    const word = () => pick(words.split(' '), random);
    const abstract = Array.from({ length: 6 }, word).join(', ');
    return { title: `The ${word()} of ${name}`, abstract: `${abstract}. Samples were measured.` };
  });
}
