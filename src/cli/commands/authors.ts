import { count, shorten } from '../../base/wording';
import type { Output } from '../../workspace/operations';
import { wholeNumber, type Context } from '../context';
import { table } from '../terminal';

export const AUTHOR = 'a name, an ORCID, or an id from the list of authors';

export function addAuthorCommands({ program, perform, show }: Context): void {
  const authors = program.command('authors').description('find, merge and split authors');
  authors
    .command('list', { isDefault: true })
    .description('list authors, most prolific first')
    .argument('[name]', 'all or part of a name')
    .option('--top <n>', 'how many', wholeNumber(1), 20)
    .action(async (text, { top }) => show(await perform('authors', { text, top }), peopleLines));

  authors
    .command('show')
    .description("list an author's spellings and articles")
    .argument('<author>', AUTHOR)
    .action(async (author) =>
      show(await perform('author', { author }), ({ author: person, articles }) => [
        ...peopleLines([person]),
        `Signed as: ${person.spellings.join('; ')}`,
        ...table(articles.map(({ id, year, title }) => ['', id, year, title])),
      ]),
    );

  authors
    .command('me')
    .description('say which author you are')
    .argument('<author>', AUTHOR)
    .action(async (author) =>
      show(await perform('chooseMe', { author }), ({ name }) => [`You are ${name}.`]),
    );

  authors
    .command('merge')
    .description('say that several authors are one person')
    .argument('<authors...>', AUTHOR)
    .action(async (names) =>
      show(await perform('correct', { kind: 'mergeAuthors', authors: names }), () => ['Merged.']),
    );

  authors
    .command('split')
    .description("say that some of an author's articles are someone else's")
    .argument('<author>', AUTHOR)
    .argument('<articles...>', "the identifiers of the other person's articles")
    .action(async (author, articles) =>
      show(await perform('correct', { kind: 'splitAuthor', author, articles }), () => ['Split.']),
    );
}

function peopleLines(people: Output<'authors'>): string[] {
  if (people.length === 0) return ['No author fits.'];
  return table(
    people.map(({ id, name, articles, firstYear, lastYear, latestTitle, doubt }) => [
      id,
      name,
      count(articles, 'article'),
      firstYear === lastYear ? String(firstYear ?? '') : `${firstYear!}-${lastYear!}`,
      doubt ? `Probably several people: ${doubt}` : shorten(latestTitle, 60),
    ]),
  );
}
