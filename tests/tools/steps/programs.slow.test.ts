// What holds for the steps of every game. No picture of the site is drawn: the browser's tests see to those.
import { describe, expect, test } from '@jest/globals';
import { posix } from 'node:path';
import { exportedStep } from '../../../tools/commands/projects/exportedStep.js';
import { STEPS } from '../guide/handbookOf.js';
import { deadLinks } from '../site/deadLinks.js';
import { undrawnSite } from '../site/undrawnSite.js';

describe.each(STEPS.map((step) => [step.game, step.number, step] as const))(
  '%s, step %i',
  (game, _, step) => {
    test('its project speaks of nothing that only the full game has, and no link of its report is dead', async () => {
      const files = await exportedStep(step);
      const foreign = /Machinery|GameTypes|snapshot|\bexpert|jeu complet/i;
      expect([...files].filter(([, text]) => foreign.test(text)).map(([path]) => path)).toEqual([]);

      const links = files.get('rapports/rapport.md')?.match(/(?<=\]\()[^)#]+/g) ?? [];
      expect(links.length).toBeGreaterThan(0);
      expect(links.filter((link) => !files.has(posix.join('rapports', link)))).toEqual([]);
    });

    if (game === 'pookemon') return; // Its sites have tests of their own.
    test('its site has each of its tagged patterns with an excerpt and a test, and names no class that it lacks', async () => {
      const { handbook, site } = await undrawnSite(step);
      const { chapters, code } = handbook;
      const complete = chapters.filter(({ excerpt, test }) => excerpt && test);
      expect(complete.map(({ pattern }) => pattern).sort()).toEqual(step.patterns.toSorted());
      expect(deadLinks(site)).toEqual([]);

      const pages = [...site].filter(([path]) => !path.includes('/') || path.startsWith('files/rap'));
      const named = pages.flatMap(([, page]) => String(page).match(/(?<=<code>)[A-Z][a-z]+[A-Z]\w*/g) ?? []);
      expect(named.filter((name) => !code.typeNamed(name))).toEqual([]);
    });
  },
);
