import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { marked } from 'marked';
import { Html } from '../../../tools/show/markdown/Html.js';
import { reportPage } from '../../../tools/show/pdf/reportPage.js';
import { notesAsMarkdown, plainText } from '../../../tools/commands/rendu/report/plainText.js';
import { renderer } from '../uml/renderer.js';

const html = (markdown: string) => marked.parse(markdown, { async: false }).trim();

describe('a user’s text', () => {
  test('shows as it was written, whatever signs it holds', () => {
    const signs = [...'\\`*_[]()<>&|~#$@!-+=.:; 1a'.split(''), '&amp;', 'http://a.fr', 'www.a.fr', 'a@b.fr'];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...signs), { minLength: 1 }), (pieces) => {
        const line = pieces.join('').trim();
        fc.pre(line !== '');
        expect(html(plainText(line))).toBe(`<p>${Html.of(line).markup}</p>`);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('brings no control character', () => {
    expect(plainText('a\u001bb\rc')).toBe('a\ufffdb\ufffdc');
  });

  test('keeps, in notes, its headings, lists and lines', () => {
    const notes =
      '# Difficultés\r\nUne <b>ligne</b>\r\nUne autre\r\n\r\n* un\r\n• deux\r\n## Suite\r\n1.\t[a](b)\r\n';
    expect(html(notesAsMarkdown(notes)).replaceAll('\n', '')).toBe(
      '<h3>Difficultés</h3><p>Une &lt;b&gt;ligne&lt;/b&gt;<br>Une autre</p><ul><li>un</li><li>deux</li></ul>' +
        '<h3>Suite</h3><ol><li>[a](b)</li></ol>',
    );
  });
});

describe('the page to print', () => {
  const svg = (width: number, height: number) => `<svg viewBox="0 0 ${width} ${height}"></svg>`;
  async function pageOf(markdown: string, others: Record<string, string> = {}) {
    const files = Object.entries({ 'rapports/semaine1.md': markdown, ...others });
    const buffers = new Map(files.map(([path, text]) => [path, Buffer.from(text)]));
    return (await reportPage('rapports/semaine1.md', buffers, renderer)).page.markup;
  }

  test('has French typography, except in code', async () => {
    expect(await pageOf("L'état : « oui » ? `l'a ? b : c`")).toContain(
      'L’état\u00a0: «\u00a0oui\u00a0»\u202f? <code>l&#39;a ? b : c</code>',
    );
  });

  test('titles an appendix by the words of the first link to its diagram, or else by its path', async () => {
    const page = await pageOf('# T\n\n[le patron `Composite`](a.svg), [ici](a.svg) ![](b.svg)', {
      'rapports/a.svg': svg(1800, 600),
      'rapports/b.svg': svg(1900, 600),
    });
    expect(page).toMatch(/<h2 id="figure-\d">Annexe \d\s: le patron Composite</);
    expect(page).toMatch(/<h2 id="figure-\d">Annexe \d\s: rapports\/b.svg</);
  });

  test('prints the week’s sheets in place of its whole diagram', async () => {
    const diagram = '@startuml\nclass A\n@enduml';
    const page = await pageOf('# T\n\n[tout](../uml/semaine1.puml) [a](../uml/semaine1/feuilles/a.puml)', {
      'uml/semaine1.puml': diagram.replace('A', 'B'),
      'uml/semaine1/feuilles/a.puml': diagram,
    });
    expect(page.match(/(?<=<img [^>]*alt=")\w+/g)).toEqual(['a']);
  });

  test('gives more room to a diagram whose letters are smaller', async () => {
    const small = '<svg viewBox="0 0 1000 600"><text font-size="12">a</text></svg>';
    const page = await pageOf('# T\n\n![a](a.svg) ![b](/b.svg)', {
      'rapports/a.svg': svg(1000, 600),
      'b.svg': small,
    });
    expect(page.match(/(?<=@page )figure-\d/g)).toEqual(['figure-2']);
  });

  test('shows a small diagram in the text, a wide one on an A3, and a large one on a page of its size', async () => {
    const page = await pageOf('# T\n\n![a](a.svg) ![b](b.svg) ![c](c.svg)', {
      'rapports/a.svg': svg(800, 600),
      'rapports/b.svg': svg(1800, 600),
      'rapports/c.svg': svg(8000, 6000),
    });
    expect(page).toContain('<div id="figure-1"><img');
    expect(page.match(/@page figure-\d \{ size: [^;]+/g)).toEqual([
      '@page figure-2 { size: 1587px 1123px',
      '@page figure-3 { size: 5700px 4390px',
    ]);
  });
});
