import { describe, expect, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { paint } from '../../../src/view/core/text/paint.js';
import type { Action, TurnStep } from '../../../tools/show/site/Demo.js';
import { painted } from '../../../tools/show/site/parts/painted.js';
import { Pictures } from '../../../tools/show/site/Pictures.js';
import { SiteBuilder } from '../../../tools/show/site/SiteBuilder.js';
import { handbookOf } from '../guide/handbookOf.js';
import { smallProject } from '../guide/smallProject.js';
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
  step({ kind: 'call', pattern: 'Visitor' }, 'Board.flash'),
  step({ kind: 'transition', from: 'Dark', to: 'Bright' }, 'Board.flash', 'Dark.play'),
  step({ kind: 'notification', event: 'flashed' }, 'Dark.press', 'Board.flash'),
  step({ kind: 'transition', from: 'Whole', to: 'Blown' }, 'Whole.surge'),
];

const { root, handbook } = await smallProject();
const demo = { steps, script: null };
const pictures = new Pictures(renderer, () => null);
const site = await SiteBuilder.build(handbook, demo, 'en', pictures);
const page = (path: string) => String(site.get(path));
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

test('every link leads to a file of the site, and no text has become markup', () => {
  expect(deadLinks(site)).toEqual([]);
  expect([...site.keys()].filter((path) => /<(script|b|it)>/.test(page(path)))).toEqual([]);
});

test('a report brings its diagrams and what it links to, but nothing hidden or outside the project', () => {
  const report = page('files/rapports/rapport.md.html');
  expect(report).toMatch(/<figure class="diagram"><svg .*data-name="Off"/);
  expect(report).toContain('<a href="../src/model/lamps/Board.ts.html#L7"><code>Board.flash</code></a>');
  expect([...site.keys()].filter((path) => /^files\/(?!src|tests)/.test(path)).sort()).toEqual([
    'files/docs/a b.md.html',
    'files/docs/lamp.png',
    'files/rapports/rapport.md.html',
  ]);
});

test('a diagram that was written by hand is a picture too, in the report and on a page of its own', () => {
  expect(page('files/rapports/rapport.md.html')).toMatch(
    /href="..\/..\/uml\/drawn\/rapports\/cas.puml.html"[^]*>Allumer<\/text>/,
  );
  expect(page('uml/drawn/rapports/cas.puml.html')).toMatch(/<h1>Les cas<\/h1>[^]*>Allumer<\/text>/);
});

test('a page in the other language says so, and so does a link to it', async () => {
  const french = await SiteBuilder.build(handbook, demo, 'fr', pictures);
  const notes = (text: unknown) => all(String(text), /data-note="([^"]+)">/g);
  const [report, guide] = ['files/rapports/rapport.md.html', 'files/docs/a b.md.html'];
  expect(french.get(report)).toContain('a%20b.md.html" data-note="en anglais">');
  expect([french.get(guide), page(report), page(guide)].map(notes)).toEqual([
    ['en anglais'],
    ['in French'],
    [],
  ]);
});

test('a second build draws only the diagram that has changed', async () => {
  const drawn: string[] = [];
  const renderEach = (due: readonly { name: string }[]) => {
    drawn.push(...due.map(({ name }) => name));
    return Promise.resolve(due.map(() => ({ svg: '' })));
  };
  writeFileSync(join(root, 'rapports/cas.puml'), '@startuml\n:Joueur: --> (Éteindre)\n@enduml');
  const earlier = (address: string) => (site.has(address) ? page(address) : null);
  await SiteBuilder.build(await handbookOf(root), demo, 'en', new Pictures({ renderEach }, earlier));
  expect(drawn).toEqual(['drawn/rapports/cas.puml']);
});

describe('in the recorded turn', () => {
  const sections = page('turn.html').split('<section data-step').slice(1);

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
      'Board.flash',
      'Dark.play',
      'Board.flash',
      'Whole.surge',
    ]);
    expect(sections.map((section) => all(section, /class="lit" data-number="(\d+)"/g))).toEqual([
      ['7'],
      ['10'],
      ['8'],
      ['21'],
    ]);
  });
});

test('a game with no turns has none recorded, and its own script gets a bare page', async () => {
  const arcade = await SiteBuilder.build(handbook, { steps: [], script: 'start()' }, 'en', pictures);
  expect([arcade.has('turn.html'), site.has('play.html')]).toEqual([false, false]);
  expect(arcade.get('play.html')).toMatch(
    /<a rel="prev" href="architecture.html#0"[^]*<script src="game.js">/,
  );
  expect(arcade.get('game.js')).toBe('start()');
});

test("a terminal's paint becomes classes, nested as it was", () => {
  expect(painted(`a${paint('bold', `<${paint('red', 'b')}c`)}d`).markup).toBe(
    'a<span class="bold">&lt;</span><span class="bold red">b</span><span class="bold">c</span>d',
  );
});
