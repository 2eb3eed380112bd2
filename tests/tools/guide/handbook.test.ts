// The guides, the tags and the documents of the real project. They share a file because reading its source is slow.
import { describe, expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { GAMES } from '../../../src/app/catalogue.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { LANGUAGES } from '../../../src/view/core/Language.js';
import { untrueTags } from '../../../tools/find/patterns/untrueTags.js';
import { missingParts } from '../../../tools/read/project/missingParts.js';
import { STEP_REPORT, stepDocuments } from '../../../tools/read/steps/stepDocuments.js';
import { readFolder } from '../../../tools/read/project/readFolder.js';
import { Week } from '../../../tools/read/project/Week.js';
import { gameOutline } from '../../../tools/read/steps/StepOutline.js';
import { INDEX_PATH, patternIndex } from '../../../tools/show/text/patternIndex.js';
import { projectDiagrams } from '../../../tools/show/uml/listDiagrams.js';
import { run } from '../../support/run.js';
import { handbookOf, LAST_STEPS, STEPS } from './handbookOf.js';
import { NameChecker } from './NameChecker.js';

const textOf = (path: string) => readFileSync(packagePath(path), 'utf8').replaceAll('\r\n', '\n');
const pagesIn = (folder: string) =>
  readdirSync(packagePath(folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`);

const { model } = await readFolder(packagePath('src'), (file) => readFileSync(file, 'utf8'));
const outlines = GAMES.map(({ name }) => gameOutline(packagePath(), name));
const generated = projectDiagrams(model, outlines).map(({ name }) => `uml/${name}.puml`);
const names = new NameChecker(packagePath(), model, generated);

test('every @pattern tag is true', () => {
  expect(untrueTags(model)).toEqual([]);
});

test('the index of roles is that of the tags (npm run patterns rewrites it)', () => {
  expect(textOf(INDEX_PATH)).toBe(patternIndex(model, outlines));
});

test('the living reports, the guides and the manual name only classes and files that exist', () => {
  const living = pagesIn('rapports').filter((path) => Week.ofFile(path) === null);
  const guides = LAST_STEPS.flatMap(({ game }) => pagesIn(`guides/${game}`));
  const pages = ['README.md', ...pagesIn('docs'), ...living, ...guides];
  expect(pages.flatMap((page) => names.unknownIn(textOf(page), page))).toEqual([]);
});

test.each(STEPS.map((step) => [step.game, step.number, step] as const))(
  'the report of %s, step %d, has every part that a review looks for',
  (_game, _number, step) => {
    expect(missingParts(stepDocuments(step).get(STEP_REPORT) ?? '')).toEqual([]);
  },
);

describe.each(LAST_STEPS.map((step) => [step.game, step] as const))('%s', (game, step) => {
  test.each(LANGUAGES)(
    'in %s, each tagged pattern has its note, its participants, its excerpt and its test',
    async (language) => {
      const { chapters, guide } = await handbookOf(step, language);
      const tagged = chapters.filter(({ pattern }) => step.patterns.includes(pattern));
      expect(tagged).toHaveLength(step.patterns.length);
      const lacks = tagged.flatMap(({ pattern, parts, participants, excerpt, test }) =>
        Object.entries({ note: parts[0], participants: participants[0], excerpt, test })
          .filter(([, found]) => !found)
          .map(([part]) => `${pattern}: ${part}`),
      );
      expect(lacks).toEqual([]);
      expect(chapters.map(({ pattern }) => pattern)).toEqual(
        expect.arrayContaining(['MVC', 'DependencyInjection']),
      );
      expect(guide.questions.length).toBeGreaterThan(3);
    },
  );

  test('patterns tells a pattern however it is spelt, with the place of each participant', async () => {
    const { text } = await run(['patterns', 'injection de dependances', '--game', game.toUpperCase()]);
    expect(text).toContain(`Dependency Injection · ${step.outline.title}`);
    const [, type = '', path = '', line] = /(\w+) (src\S+):(\d+)/.exec(text) ?? [];
    expect(textOf(path).split('\n')[Number(line)]).toContain(`class ${type}`);
  });
});

test.each([
  ['MVX', 'pookemon', 'Patron inconnu : « MVX ». Vouliez-vous dire « MVC » ?'],
  ['MVC', 'nothing', 'Jeu inconnu'],
])('patterns %s --game %s is a wrong call', async (pattern, game, message) => {
  expect(await run(['patterns', pattern, '--game', game])).toMatchObject({
    code: 2,
    error: expect.stringContaining(message),
  });
});
