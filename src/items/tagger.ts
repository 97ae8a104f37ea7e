import { memoize } from '../base/collections';
import type { ArticleRecord, Heading } from '../formats/record';
import { createClusterFinder } from './clusters/find';
import { chemicalUsage } from './compounds/usage';
import type { ItemDecisions } from './decisions';
import { findLabels, indexLabels, scanLabels } from './labels';
import { createLookup, itemAt, itemsNamed, type Item, type Lookup } from './lookup';
import { withoutOverlaps } from './mentions/mention';
import type { Finder, Finding, Mention, MentionField } from './mentions/mention';
import { isSpellingOf } from './mentions/surface';
import { createTermFinder, PLAIN_USAGE } from './mentions/terms';
import { bestCandidates } from './ranking';
import { stemOf } from './spelling';
import type { Vocabulary } from './vocabulary';

export type Tagger = (article: ArticleRecord) => Mention[];

/** Finds a vocabulary's items in an article's text, its curated headings and the link tables. */
export function createTagger(vocabulary: Vocabulary, decisions?: ItemDecisions): Tagger {
  const lookup = createLookup(vocabulary, decisions);
  const find = withAliases(finderFor(vocabulary), lookup, decisions?.aliases ?? []);
  const isBanned = banList(lookup, decisions?.never ?? []);
  const headingItems = headingResolver(vocabulary, lookup, decisions?.aliases ?? []);
  const isFamily = (heading: string, { name, index }: Item) =>
    vocabulary.kind === 'compounds' &&
    /[^siu]s$/.test(heading) &&
    !name.endsWith('s') &&
    vocabulary.specific[index!] === 1;

  return (article) => {
    const mentions: Mention[] = [];
    const add = (field: MentionField, entry: number, source: string, finding: Finding) => {
      const { item, start, end, incidental } = finding;
      const text = source.slice(start, end);
      if (isBanned(text, item.id)) return;
      const { id, name, index } = item;
      const specific = index === undefined || vocabulary.specific[index] === 1;
      const recommendable =
        !incidental && (index === undefined || vocabulary.recommendable[index] === 1);
      mentions.push({ item: id, name, text, field, entry, start, end, specific, recommendable });
    };
    const addWhole = (field: MentionField, entry: number, text: string, items: Item[]) => {
      for (const item of items) add(field, entry, text, { item, start: 0, end: text.length });
    };

    const texts = [article.title, article.abstract ?? '', ...(article.keywords ?? [])];
    find(texts).forEach((findings, i) => {
      const field = i === 0 ? 'title' : i === 1 ? 'abstract' : 'keywords';
      for (const finding of findings) add(field, Math.max(0, i - 2), texts[i]!, finding);
    });
    // MeSH files ethylene's derivatives under "Ethylenes", so only the text can tell them apart.
    const inText = mentions.length;
    const isMeant = ({ name }: Heading, item: Item) =>
      !isFamily(name, item) || mentions.some((other, i) => i < inText && other.item === item.id);
    for (const field of vocabulary.kind === 'clusters' ? [] : (['mesh', 'substances'] as const)) {
      article[field]?.forEach((heading, i) => {
        const items = headingItems(heading).filter((item) => isMeant(heading, item));
        addWhole(field, i, heading.name, items);
      });
    }
    if (vocabulary.kind !== 'compounds') {
      article.objects?.forEach((name, i) => addWhole('objects', i, name, itemsNamed(lookup, name)));
    }
    const linked = new Set(article.ids.flatMap((id) => vocabulary.links.get(id) ?? []));
    for (const [i, item] of [...linked].flatMap((id) => itemsNamed(lookup, id)).entries()) {
      addWhole('links', i, item.name, [item]);
    }
    return mentions;
  };
}

function finderFor(vocabulary: Vocabulary): Finder {
  if (vocabulary.kind === 'clusters')
    return createClusterFinder(vocabulary, createLookup(vocabulary));
  return createTermFinder(
    vocabulary,
    vocabulary.kind === 'compounds' ? chemicalUsage(vocabulary) : PLAIN_USAGE,
  );
}

/** The user's aliases win over whatever else is found in their place. */
function withAliases(find: Finder, lookup: Lookup, aliases: ItemDecisions['aliases']): Finder {
  if (aliases.length === 0) return find;
  const labels = indexLabels(aliases.map(({ text }) => [{ text, kind: 'name' }]));
  const aliasesIn = (text: string) =>
    scanLabels(labels, text, (start, end) => {
      const surface = text.slice(start, end);
      const alias = findLabels(labels, surface).find((label) => isSpellingOf(surface, label.text));
      const [item] = alias ? itemsNamed(lookup, alias.text) : [];
      return item && { start, end, item };
    });
  return (texts) =>
    find(texts).map((findings, i) => {
      const own = aliasesIn(texts[i]!);
      return own.length > 0 ? withoutOverlaps<Finding>(own, findings) : findings;
    });
}

function banList(lookup: Lookup, rules: ItemDecisions['never']) {
  const idsOf = (item: string) => [item, ...itemsNamed(lookup, item).map(({ id }) => id)];
  const bans = new Set(
    rules.flatMap(({ text = '', item }) =>
      (item ? idsOf(item) : ['']).map((id) => `${stemOf(text)}|${id}`),
    ),
  );
  const stem = memoize(stemOf);
  return (text: string, id: string) =>
    bans.size > 0 &&
    (bans.has(`|${id}`) || bans.has(`${stem(text)}|`) || bans.has(`${stem(text)}|${id}`));
}

/** A curator's heading names an item by its id or its whole name, which MeSH may have inverted. */
function headingResolver(
  vocabulary: Vocabulary,
  lookup: Lookup,
  aliases: ItemDecisions['aliases'],
): (heading: Heading) => Item[] {
  const aliased = new Set(aliases.map(({ text }) => stemOf(text)));
  const byName = memoize((name: string): Item[] => {
    if (aliased.has(stemOf(name))) return itemsNamed(lookup, name);
    for (const spelling of [name, name.split(', ').reverse().join(' ')]) {
      const [best, rival] = bestCandidates(
        vocabulary,
        spelling,
        ({ kind, text }) => kind !== 'word' && isSpellingOf(spelling, text),
      );
      if (best && !rival) return [itemAt(vocabulary, vocabulary.folded[best.item]!)];
    }
    return [];
  });
  return ({ id, name }) => {
    const byId = id ? itemsNamed(lookup, id) : [];
    return byId.length > 0 ? byId : byName(name);
  };
}
