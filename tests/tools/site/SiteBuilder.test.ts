import { describe, expect, test } from '@jest/globals';
import { paint } from '../../../src/view/core/text/paint.js';
import { GeneratedFolder } from '../../../tools/commands/files/GeneratedFolder.js';
import type { Action, TurnStep } from '../../../tools/show/site/Demo.js';
import { painted } from '../../../tools/show/site/parts/painted.js';
import { Pictures } from '../../../tools/show/site/Pictures.js';
import { SiteBuilder } from '../../../tools/show/site/SiteBuilder.js';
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

const { handbook, game } = await smallProject();
const arcade = { ...game, name: 'arcade', title: 'Arcade', report: null, steps: [], script: 'start()' };
const games = [{ ...game, title: 'Lamps', steps, script: null }, arcade];
const folder = new GeneratedFolder(scratchFolder(), 'soutenance');
const pictures = new Pictures(renderer, folder);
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

test('a diagram that was written by hand is a picture too, in the report and on a page of its own', () => {
  expect(page('files/rapports/lamps.md.html')).toMatch(
    /href="..\/..\/uml\/rapports\/cas.html"[^]*>Allumer<\/text>/,
  );
  expect(page('uml/rapports/cas.html')).toMatch(/<h1>Les cas<\/h1>[^]*>Allumer<\/text>/);
});

test('a page in the other language says so, and so does a link to it', async () => {
  const french = await SiteBuilder.build(handbook, games, 'fr', pictures);
  const notes = (text: unknown) => all(String(text), /data-note="([^"]+)">/g);
  const [report, guide] = ['files/rapports/lamps.md.html', 'files/docs/a b.md.html'];
  expect(french.get(report)).toContain('a%20b.md.html" data-note="en anglais">');
  expect([french.get(guide), page(report), page(guide)].map(notes)).toEqual([
    ['en anglais'],
    ['in French'],
    [],
  ]);
});

test('a second build draws only the diagram that has changed', async () => {
  folder.write(site);
  const diagrams = handbook.diagrams.map((diagram) =>
    diagram.kind === 'pattern' && diagram.pattern === 'Visitor' ? { ...diagram, text: 'new' } : diagram,
  );
  const drawn: string[] = [];
  const render = (due: readonly { text: string }[]) => {
    drawn.push(...due.map(({ text }) => text));
    return Promise.resolve(drawn);
  };
  await SiteBuilder.build({ ...handbook, diagrams }, games, 'en', new Pictures({ render }, folder));
  expect(drawn).toEqual(['new']);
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
  expect(page('arcade/play.html')).toMatch(
    /<body><div id="game"><\/div>.*\s*<a rel="prev" href="architecture.html#0"[^]*<script src="arcade.js">/,
  );
  expect(page('arcade/arcade.js')).toBe('start()');
});

test("a terminal's paint becomes classes, nested as it was", () => {
  expect(painted(`a${paint('bold', `<${paint('red', 'b')}c`)}d`).markup).toBe(
    'a<span class="bold">&lt;</span><span class="bold red">b</span><span class="bold">c</span>d',
  );
});
