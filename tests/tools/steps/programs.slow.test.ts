// What holds for the steps of every game. No picture of the site is drawn: the browser's tests see to those.
import { describe, expect, test } from '@jest/globals';
import { posix } from 'node:path';
import { GAMES } from '../../../src/app/catalogue.js';
import { createContainer } from '../../../src/app/core/createContainer.js';
import { itemAt } from '../../../src/model/core/lists.js';
import { GeneratedFolder } from '../../../tools/commands/files/GeneratedFolder.js';
import { HandbookSource } from '../../../tools/commands/projects/HandbookSource.js';
import { StepShelf } from '../../../tools/commands/projects/StepShelf.js';
import { DemoMaker } from '../../../tools/commands/soutenance/DemoMaker.js';
import { stepDocuments } from '../../../tools/read/steps/stepDocuments.js';
import { stepProject } from '../../../tools/read/steps/stepProject.js';
import { Pictures } from '../../../tools/show/site/Pictures.js';
import { SiteBuilder } from '../../../tools/show/site/SiteBuilder.js';
import { scratch } from '../../support/run.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';
import { deadLinks } from '../site/deadLinks.js';
import { renderer } from '../uml/renderer.js';

const container = createContainer(GAMES, new ScriptedTerminal(), 'fr');
const shelf = container.get(StepShelf);
const asText = { render: (due: readonly { text: string }[]) => Promise.resolve(due.map(({ text }) => text)) };
const steps = shelf.names.flatMap((game) => shelf.all(game));

describe.each(steps.map((step) => [step.game, step.number, step] as const))(
  '%s, step %i',
  (game, _, step) => {
    test('its project speaks of nothing that only the full game has, and no link of its report is dead', async () => {
      const files = new Map([...stepProject(step), ...(await stepDocuments(step, renderer))]);
      const foreign = /Machinery|GameTypes|snapshot|\bexpert|jeu complet/i;
      expect([...files].filter(([, text]) => foreign.test(text)).map(([path]) => path)).toEqual([]);

      const links = files.get('rapports/rapport.md')?.match(/(?<=\]\()[^)#]+/g) ?? [];
      expect(links.length).toBeGreaterThan(0);
      expect(links.filter((link) => !files.has(posix.join('rapports', link)))).toEqual([]);
    });

    if (game === 'pookemon') return; // Its sites have tests of their own.
    test('its site has each of its patterns with an excerpt and a test, and names no class that it lacks', async () => {
      const handbook = await container.get(HandbookSource).readStep(step);
      const games = await container.get(DemoMaker).withDemos(handbook, step);
      const pictures = new Pictures(asText, new GeneratedFolder(scratch(), 'soutenance'));
      const site = await SiteBuilder.build(handbook, games, 'fr', pictures);
      const { chapters, code } = itemAt(games, 0);
      const complete = chapters.filter(({ excerpt, test }) => excerpt && test);
      expect(complete.map(({ pattern }) => pattern).sort()).toEqual(step.patterns.toSorted());
      expect(deadLinks(site)).toEqual([]);

      const pages = [...site].filter(([path]) => path.startsWith(game) || path.startsWith('files/rap'));
      const named = pages.flatMap(([, page]) => String(page).match(/(?<=<code>)[A-Z][a-z]+[A-Z]\w*/g) ?? []);
      expect(named.filter((name) => !code.typeNamed(name))).toEqual([]);
    });
  },
);
