import { describe, expect, test } from '@jest/globals';
import { markup } from '../../../tools/show/markdown/Html.js';
import type { MarkdownLinks } from '../../../tools/show/markdown/MarkdownLinks.js';
import { renderMarkdown } from '../../../tools/show/markdown/renderMarkdown.js';

const links: MarkdownLinks = {
  address: (path) => (path.includes('lost') ? null : `site/${path}`),
  pictures: (paths) => Promise.resolve(new Map(paths.map((path) => [path, `<svg id="${path}"></svg>`]))),
  definition: (code) => (code === 'Board' ? 'board.html' : null),
};

async function rendered(text: string) {
  return (await renderMarkdown(text, links)).body.markup;
}

describe('Markdown', () => {
  test.each([
    '<script>alert(1)</script>',
    'a <img src=x onerror=alert(1)> b',
    'a <code><script>alert(1)</script></code>',
    '# <script>alert(1)</script>',
    '```"><script>\n<script>\n```',
    '| a |\n| - |\n| <script> |',
    '[<script>](a.puml)',
  ])('raw HTML stays text: %j', async (text) => {
    const page = await rendered(text);
    expect(page).not.toMatch(/<(script|img)/);
    expect(page).toMatch(/&lt;(script|img)/);
  });

  test.each(['javascript:alert(1)', 'JavaScript:alert(1)', 'data:text/html,x', '//host/x', 'lost.md'])(
    'a link to %s keeps only its words',
    async (href) => {
      expect(await rendered(`[words](${href})`)).toBe('<p>words</p>\n');
    },
  );

  test('a link goes where the hook says, and keeps its anchor', async () => {
    expect(await rendered('[a](le%20guide.md#fin) [b](#top) [c](https://example.org/?a&b)')).toBe(
      '<p><a href="site/le guide.md#fin">a</a> <a href="#top">b</a> ' +
        '<a href="https://example.org/?a&amp;b">c</a></p>\n',
    );
  });

  test('an image from the network is only a link', async () => {
    expect(await rendered('![a](https://example.org/a.png) ![b](b.png)')).toBe(
      '<p><a href="https://example.org/a.png">a</a> <img src="site/b.png" alt="b"></p>\n',
    );
  });

  test('a linked diagram stands once, below the first block that names it', async () => {
    expect(await rendered('- see [the phases](a.puml)\n\n[again](a.puml)')).toMatch(
      /<\/ul>\n<figure class="diagram"><svg id="a.puml"><\/svg><figcaption>the phases<\/figcaption><\/figure>\n<p>.*<\/p>\n$/,
    );
  });

  test('a known name leads to its definition, unless it is in a link already', async () => {
    expect(await rendered('`Board` `other` [`Board`](b.md)')).toBe(
      '<p><a href="board.html"><code>Board</code></a> <code>other</code> ' +
        '<a href="site/b.md"><code>Board</code></a></p>\n',
    );
  });

  test('code is highlighted', async () => {
    expect(await rendered('```ts\nclass A {}\n```')).toContain('<span class="hljs-keyword">class</span>');
  });

  test('headings get distinct anchors, and the first is the title', async () => {
    const { title, headings } = await renderMarkdown("\uFEFF# L'état `A`\r\n## Fin\r\n## Fin", links);
    expect(title).toBe("L'état A");
    expect(headings.map(({ id }) => id)).toEqual(['létat-a', 'fin', 'fin-1']);
  });
});

test('a template escapes its text and keeps its markup', () => {
  expect(markup`<p title="${'"'}">${['<', markup`<br>`, 0]}</p>`.markup).toBe(
    '<p title="&quot;">&lt;<br>0</p>',
  );
});
