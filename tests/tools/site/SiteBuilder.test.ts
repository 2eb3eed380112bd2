import { describe, expect, test } from '@jest/globals';
import { drawPictures } from '../../../tools/site/drawPictures.js';
import type { Action, TurnStep } from '../../../tools/site/GameDemo.js';
import { painted } from '../../../tools/site/parts/painted.js';
import { SiteBuilder } from '../../../tools/site/SiteBuilder.js';
import { SiteFolder } from '../../../tools/site/SiteFolder.js';
import { paint } from '../../../src/view/core/text/paint.js';
import { smallProject } from '../guide/smallProject.js';
import { scratchFolder } from '../scratchFolder.js';
import { renderer } from '../uml/renderer.js';
import { deadLinks } from './deadLinks.js';

const step = (action: Action, ...calls: string[]): TurnStep => ({
  action,
  calls,
  sentence: '<script>',
  board: ['<script>'],
  news: ['<script>'],
});
const steps = [
  step({ kind: 'move', by: 'Board', move: {} }),
  step({ kind: 'transition', from: 'Dark', to: 'Bright' }, 'Board.play', 'Tracer.notify'),
  step({ kind: 'notification', event: 'flashed' }, 'Dark.press', 'BigBoard.flash', 'Tracer.notify'),
  step({ kind: 'transition', from: 'Whole', to: 'Blown' }),
];

const { handbook, game } = smallProject();
const arcade = { ...game, name: 'arcade', title: 'Arcade', report: null, steps: [], script: 'start()' };
const games = [{ ...game, title: 'Lamps', steps, script: null }, arcade];
const folder = new SiteFolder(scratchFolder());
const pictures = await drawPictures(handbook.diagrams, games, renderer, folder);
const site = await SiteBuilder.build(handbook, games, 'en', pictures);
const page = (path: string) => String(site.get(path));
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

test('every link leads to a file of the site, and no text has become markup', () => {
  expect(deadLinks(site)).toEqual([]);
  expect([...site.keys()].filter((path) => /<(script|b|it)>/.test(page(path)))).toEqual([]);
});

test('a report brings its diagrams and what it links to, but nothing hidden or outside the project', () => {
  const report = page('files/rapports/lamps.md.html');
  expect(report).toMatch(/<figure class="diagram"><svg .*data-name="Off"/);
  expect(report).toContain('<a href="../src/model/lamps/Board.ts.html#L7"><code>Board.flash</code></a>');
  expect([...site.keys()].filter((path) => /^files\/(?!src|tests)/.test(path)).sort()).toEqual([
    'files/docs/a b.md.html',
    'files/docs/lamp.png',
    'files/rapports/lamps.md.html',
  ]);
});

test('a second build draws only the diagram that has changed', async () => {
  folder.write(site);
  const diagrams = handbook.diagrams.map((diagram) =>
    diagram.kind === 'pattern' && diagram.pattern === 'Visitor' ? { ...diagram, text: 'new' } : diagram,
  );
  const render = (due: readonly { text: string }[]) =>
    Promise.resolve(due.map(({ text }) => `drawn ${text}`));
  const again = await drawPictures(diagrams, games, { render }, folder);
  const redrawn = [...again].filter(([name, { svg }]) => svg !== pictures.get(name)?.svg);
  expect(redrawn).toMatchObject([['lamps/pattern-visitor', { svg: 'drawn new' }]]);
});

describe('in the recorded turn', () => {
  const sections = page('lamps/turn.html').split('<section data-step').slice(1);

  test('each machine has its own state lit, and an arrow only while it is taken', () => {
    expect(sections.map((section) => all(section, /data-lit data-name="(\w+)"/g))).toEqual([
      ['Off', 'Whole'],
      ['On', 'Whole'],
      ['On', 'Whole'],
      ['On', 'Blown'],
    ]);
    expect(sections.map((section) => all(section, /(data-lit) data-entity/g).length)).toEqual([0, 1, 0, 1]);
  });

  test('the code is the method that ran, with the line that matters lit', () => {
    expect(sections.flatMap((section) => all(section, /<strong>(.*?)<\/strong>/g))).toEqual([
      'Dark.play',
      'Dark.play',
      'Board.flash',
      'Whole.surge',
    ]);
    expect(sections.map((section) => all(section, /class="lit" data-number="(\d+)"/g))).toEqual([
      [],
      ['10'],
      ['8'],
      ['21'],
    ]);
  });
});

test('a game with no turns has none recorded, and its own script gets a bare page', () => {
  expect([site.has('arcade/turn.html'), site.has('lamps/play.html')]).toEqual([false, false]);
  expect(page('arcade/play.html')).toContain(
    '<body><div id="game"></div><script src="arcade.js"></script></body>',
  );
  expect(page('arcade/arcade.js')).toBe('start()');
});

test("a terminal's paint becomes classes, nested as it was", () => {
  expect(painted(`a${paint('bold', `<${paint('red', 'b')}c`)}d`).markup).toBe(
    'a<span class="bold">&lt;</span><span class="bold red">b</span><span class="bold">c</span>d',
  );
});
