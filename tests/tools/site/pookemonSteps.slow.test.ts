// The site of each step. No picture is drawn: the browser's tests see to those.
import { describe, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { createContainer } from '../../../src/app/core/createContainer.js';
import { pookemonLauncher } from '../../../src/app/pookemon/pookemonLauncher.js';
import { itemAt } from '../../../src/model/core/lists.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { HandbookSource } from '../../../tools/commands/projects/HandbookSource.js';
import { DemoMaker } from '../../../tools/commands/soutenance/DemoMaker.js';
import { Pictures } from '../../../tools/show/site/Pictures.js';
import { SiteBuilder } from '../../../tools/show/site/SiteBuilder.js';
import { TurnReader } from '../../../tools/show/site/TurnReader.js';
import type { Tour } from '../../../tools/read/steps/StepOutline.js';
import { StepShelf } from '../../../tools/commands/projects/StepShelf.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';
import { deadLinks } from './deadLinks.js';

const container = createContainer([pookemonLauncher], new ScriptedTerminal(), 'fr');
const whole = await container.get(HandbookSource).read();
const asText = { render: (due: readonly { text: string }[]) => Promise.resolve(due.map(({ text }) => text)) };

async function siteOf(number: number) {
  const step = container.get(StepShelf).numbered(String(number));
  const handbook = await container.get(HandbookSource).readStep(step);
  const games = await container.get(DemoMaker).withDemos(handbook, step);
  const site = await SiteBuilder.build(
    handbook,
    games,
    'fr',
    new Pictures(asText, { owns: () => false, text: () => null }),
  );
  return { step, handbook, game: itemAt(games, 0), site };
}

const PHASE_1 = ['MVC', 'State', 'Observer', 'Factory', 'Strategy', 'DependencyInjection'];
const sites = await Promise.all([1, 2, 3, 4, 5].map(siteOf));

describe.each([
  [1, ['Factory']],
  [2, ['Observer', 'Factory']],
  [3, PHASE_1],
  [4, [...PHASE_1, 'Decorator']],
  [5, [...PHASE_1, 'Decorator']],
])('step %i', (number, patterns) => {
  const { step, handbook, game, site } = itemAt(sites, number - 1);

  test('has its own patterns, each with its excerpt and its test, and no dead link', () => {
    const complete = game.chapters.filter(({ excerpt, test }) => excerpt && test);
    expect(complete.map(({ pattern }) => pattern)).toEqual(patterns);
    expect(deadLinks(site)).toEqual([]);
  });

  test('shows no file but its own, and names no class, game or power that it does not have', () => {
    const files = [...site.keys()].flatMap((path) => /^files\/(.*)\.html$/.exec(path)?.[1] ?? []);
    const own = ['rapports/rapport.md', ...step.sources, ...step.tests()];
    expect(files.filter((path) => !own.includes(path))).toEqual([]);

    const text = [...site]
      .flatMap(([path, page]) => (/^(index|pookemon|files\/rap)/.test(path) ? page : []))
      .join();
    const named = [...text.matchAll(/(?<=<code>)[A-Z][a-z]\w*/g)].map(([name]) => name);
    const foreign = whole.model.types.map(({ name }) => name).filter((name) => !game.code.typeNamed(name));
    expect(named.filter((name) => foreign.includes(name))).toEqual([]);
    expect(text).not.toMatch(
      /hearthstone|\buno\b|pac-man|zombie|jeu complet|model answer|corrigé|dès l.étape/i,
    );
    expect(/pouvoir/i.test(text)).toBe(number >= 4);
  });

  test('its recorded turn tells, in order, what its program prints, and each moment has its code', () => {
    const { seed, typed } = step.outline.tour as Tour;
    const program = [packagePath(`dist/steps/pookemon/step${number}.js`), '--seed', String(seed)];
    let printed = execFileSync(process.execPath, program, { input: typed.join('\n'), encoding: 'utf8' });
    const news = game.steps.flatMap((moment) => moment.news);
    expect(news.length).toBeGreaterThan(7);
    for (const line of news) {
      expect(printed).toContain(line);
      printed = printed.slice(printed.indexOf(line) + line.length);
    }
    const reader = new TurnReader(game.steps, game.code, handbook.files);
    expect(game.steps.filter((moment, index) => !reader.focusAt(index, moment).passage)).toEqual([]);
  });

  test('its recorded turn has each pattern at work, and the factory at the deal alone', () => {
    const page = String(site.get('pookemon/turn.html'));
    const shown = [...page.matchAll(/<h1 class="(\w+)"/g)].map(([, pattern]) => pattern);
    expect(patterns.filter((name) => name !== 'DependencyInjection' && !shown.includes(name))).toEqual([]);
    expect(shown.lastIndexOf('Factory')).toBe(0);
  });
});

test('in step 3, a refused move is shown where it is refused, under the methods that were running', () => {
  const refusal = itemAt(sites, 2).game.steps.find(({ sentence }) => sentence.includes('throw'));
  expect(refusal?.sentence).toBe('AttackPhase.place(0) → throw IllegalMove');
  expect(refusal?.calls.join(' ')).toBe(
    'GameController.run GameController.askForMove MoveController.obey MoveController.play Game.place TurnPhase.place',
  );
});
