// The site of each step. No picture is drawn: the browser's tests see to those.
import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { itemAt } from '../../../src/model/core/lists.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { readFolder } from '../../../tools/read/project/readFolder.js';
import { STEPS } from '../guide/handbookOf.js';
import { deadLinks } from './deadLinks.js';
import { undrawnSite } from './undrawnSite.js';

const whole = await readFolder(packagePath('src'), (file) => readFileSync(file, 'utf8'));
const steps = STEPS.filter(({ game }) => game === 'pookemon');

const PHASE_1 = ['MVC', 'State', 'Observer', 'Factory', 'Strategy', 'DependencyInjection'];
const sites = await Promise.all(steps.map(undrawnSite));

describe.each([
  [1, ['Factory']],
  [2, ['Observer', 'Factory']],
  [3, PHASE_1],
  [4, [...PHASE_1, 'Decorator']],
  [5, [...PHASE_1, 'Decorator']],
])('step %i', (number, patterns) => {
  const step = itemAt(steps, number - 1);
  const { handbook, site } = itemAt(sites, number - 1);

  test('has its own patterns, each with its excerpt and its test, and no dead link', () => {
    const complete = handbook.chapters.filter(({ excerpt, test }) => excerpt && test);
    expect(complete.map(({ pattern }) => pattern)).toEqual(patterns);
    expect(deadLinks(site)).toEqual([]);
  });

  test('shows no file but its own, and names no class, game or power that it does not have', () => {
    const files = [...site.keys()].flatMap((path) => /^files\/(.*)\.html$/.exec(path)?.[1] ?? []);
    const own = ['rapports/rapport.md', ...step.sources, ...step.tests()];
    expect(files.filter((path) => !own.includes(path))).toEqual([]);

    const text = [...site]
      .flatMap(([path, page]) => (/^([\w-]+\.html|files\/rap)/.test(path) ? page : []))
      .join();
    const named = [...text.matchAll(/(?<=<code>)[A-Z][a-z]\w*/g)].map(([name]) => name);
    const foreign = whole.model.types
      .map(({ name }) => name)
      .filter((name) => !handbook.code.typeNamed(name));
    expect(named.filter((name) => foreign.includes(name))).toEqual([]);
    expect(text).not.toMatch(
      /hearthstone|\buno\b|pac-man|zombie|jeu complet|model answer|corrigé|dès l.étape/i,
    );
    expect(/pouvoir/i.test(text)).toBe(number >= 4);
  });

  test('its recorded turn has each pattern at work, and the factory at the deal alone', () => {
    const page = String(site.get('turn.html'));
    const shown = [...page.matchAll(/<h1 class="(\w+)"/g)].map(([, pattern]) => pattern);
    expect(patterns.filter((name) => name !== 'DependencyInjection' && !shown.includes(name))).toEqual([]);
    expect(shown.lastIndexOf('Factory')).toBe(0);
  });
});

test('in step 3, a refused move is shown where it is refused, under the methods that were running', () => {
  const refusal = itemAt(sites, 2).demo.steps.find(({ sentence }) => sentence.includes('throw'));
  expect(refusal?.sentence).toBe('AttackPhase.place(0) → throw IllegalMove');
  expect(refusal?.calls.join(' ')).toBe(
    'GameController.run GameController.askForMove MoveController.obey MoveController.play Game.place TurnPhase.place',
  );
});
