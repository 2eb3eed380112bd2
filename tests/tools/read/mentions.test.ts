import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type Link, rewrite } from '../../../tools/read/markdown/mentions.js';
import { rewriteSections } from '../../../tools/read/markdown/rewriteSections.js';

const moved = (markdown: string): string =>
  rewrite(markdown, 'docs/page.md', { link: (link) => link.leadingTo('NEW') });

function linksOf(markdown: string): Link[] {
  const links: Link[] = [];
  const link = (found: Link): string => {
    links.push(found);
    return found.text;
  };
  expect(rewrite(markdown, 'docs/page.md', { link })).toBe(markdown);
  return links;
}

const LINKS = [
  '[a](old.md)',
  '![](old.png "A title")',
  '[a](<old.md>)',
  '[![a](old.png)](old.md)',
  '[a \\[b\\] `c](d)`](old.md)',
  '**[a](old.md)** and `[a](kept.md)`, then [a](old.md)',
  '> [two\n> lines](old.md)',
  '- [ ] a\n\t- [two\n\t  lines](old.md)',
  '| a |\n| - |\n| [b \\| c](old.md) |',
  '# [a](old.md) #',
  '<p align="center">\n  <img width="9" src="old.png">\n</p>',
  "Here: <a href='old.md'>a</a>",
];
const NO_LINKS = [
  '```md\n[a](kept.md)\n```',
  '> ~~~\n> [a](kept.md)\n> ~~~',
  'Code:\n\n    cards[0](kept)',
  '``a ` [a](kept.md)``',
  '\\[a](kept.md)',
  '<https://example.org> and https://example.org/(a)',
  '[^1]: kept',
  '[a]()',
];

test.each([...LINKS, ...NO_LINKS, '[a][b]\n\n[b]: old.md "A title"'])(
  'only the addresses change in %j',
  (markdown) => {
    expect(moved(markdown)).toBe(markdown.replace(/old\.\w+/g, 'NEW'));
  },
);

test('a page of any such blocks keeps every other byte, whatever its line ends', () => {
  const blocks = fc.array(fc.constantFrom(...LINKS, ...NO_LINKS));
  const property = fc.property(blocks, fc.constantFrom('\n', '\r\n'), (chosen, lineEnd) => {
    const page = chosen.join('\n\nText.  \n\n').replaceAll('\n', lineEnd);
    expect(moved(page)).toBe(page.replace(/old\.\w+/g, 'NEW'));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['[a](../src/A.ts#L3)', { path: 'src/A.ts', anchor: '#L3', label: 'a' }],
  ['![](<le plateau.png>)', { path: 'docs/le plateau.png' }],
  ['![](a\\(1\\).png)', { path: 'docs/a(1).png' }],
  ['[a](/uml/a%20b.puml)', { path: 'uml/a b.puml', isFromRoot: true }],
  ['[a](https://example.org)', { path: null }],
])('%s leads to its file', (markdown, expected) => {
  expect(linksOf(markdown)).toMatchObject([expected]);
});

test('a section leaves with its subsections, and a # in code starts none', () => {
  const page = '# A\r\n\r\n## Out\r\n\r\n```sh\r\n# comment\r\n```\r\n\r\n### Below\r\n\r\n## B\r\nText\r\n';
  const result = rewriteSections(page, (heading) => (heading === '## Out' ? null : `${heading}!`));
  expect(result).toBe('# A!\r\n\r\n## B!\r\nText\r\n');
});
