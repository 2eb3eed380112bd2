// The guide, the tags and the documents of the real project. They share a file because reading its source is slow.
import { describe, expect, test } from '@jest/globals';
import { GAMES } from '../../../src/app/catalogue.js';
import { createContainer } from '../../../src/app/core/createContainer.js';
import { itemAt } from '../../../src/model/core/lists.js';
import { ExitCode } from '../../../src/storage/core/UserError.js';
import { Call } from '../../../tools/commands/cli/Call.js';
import { CLI_MESSAGES } from '../../../tools/commands/cli/CliMessages.js';
import { HandbookSource } from '../../../tools/commands/projects/HandbookSource.js';
import { PatternsCommand } from '../../../tools/commands/patterns/PatternsCommand.js';
import { INDEX_PATH, patternIndex } from '../../../tools/show/text/patternIndex.js';
import { TextGuide } from '../../../tools/show/text/TextGuide.js';
import { Week } from '../../../tools/read/project/Week.js';
import { DemoMaker } from '../../../tools/commands/soutenance/DemoMaker.js';
import { TurnReader } from '../../../tools/show/site/TurnReader.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';
import { NameChecker } from './NameChecker.js';

const terminal = new ScriptedTerminal();
const container = createContainer(GAMES, terminal, 'fr');
const handbook = await container.get(HandbookSource).read();
const games = await container.get(DemoMaker).withDemos(handbook);
const { files } = handbook;
const names = new NameChecker(handbook);

async function patterns(operand: string | undefined, game: string) {
  const before = terminal.output.length;
  await container.get(PatternsCommand).run(new Call(operand, new Map([['game', [game]]]), CLI_MESSAGES.fr));
  return terminal.output.slice(before).join('\n');
}

test('every @pattern tag is true', () => {
  expect(new TextGuide(handbook, 'en').warnings()).toEqual([]);
});

test('the index of roles is that of the tags (npm run patterns rewrites it)', () => {
  expect(files.text(INDEX_PATH)).toBe(patternIndex(handbook));
});

test('the living reports and the manual name only classes and files that exist', () => {
  const living = files.list('rapports', '.md').filter((path) => Week.ofFile(path) === null);
  const pages = ['README.md', ...files.list('docs', '.md'), ...living];
  expect(pages.flatMap((page) => names.unknownIn(files.text(page), page))).toEqual([]);
});

describe.each(games.map((game) => [game.name, game] as const))('%s', (name, game) => {
  test('each tagged pattern has its note, and each note its participants, its excerpt and its test', () => {
    const lacks = game.chapters.flatMap(({ pattern, prose, participants, excerpt, test }) =>
      Object.entries({ note: prose, participants: participants[0], excerpt, test })
        .filter(([, found]) => !found)
        .map(([part]) => `${pattern}: ${part}`),
    );
    expect(lacks).toEqual([]);
    expect(Object.keys(game.guide.patterns)).toEqual(expect.arrayContaining(['MVC', 'DependencyInjection']));
  });

  test('its guide names only classes and files that exist', () => {
    const { patterns: notes, questions } = game.guide;
    const texts = [
      ...Object.values(notes).flatMap(({ prose }) =>
        Object.values(prose).flatMap((parts) => Object.values(parts)),
      ),
      ...questions.flatMap(({ fr, en }) => [fr, en].flatMap((parts) => Object.values(parts))),
    ];
    expect(texts.flatMap((text) => names.unknownIn(text, 'guide'))).toEqual([]);
  });

  test('patterns lists its patterns, and tells one however it is spelt', async () => {
    expect(await patterns(undefined, name)).toMatch(/^ {2}Dependency Injection +Donner/m);
    const page = await patterns('injection de dependances', name.toUpperCase());
    expect(page).toContain(`Dependency Injection · ${name}`);
    const [, type = '', path = '', line] = /(\w+) (src\S+):(\d+)/.exec(page) ?? [];
    expect(files.lines(path)[Number(line)]).toContain(`class ${type}`);
  });

  test('a turn is recorded if it has turns, and each step has its board and its code', () => {
    const hasTurns = !GAMES.some((launcher) => launcher.name === name && launcher.isRealTime);
    expect(game.steps.some(({ action }) => action.kind === 'move')).toBe(hasTurns);
    const reader = new TurnReader(game.steps, game.code, files);
    const bare = game.steps.filter(
      (step, index) => !reader.focusAt(index, step).passage || !step.board.length,
    );
    expect(bare.map(({ sentence }) => sentence)).toEqual([]);
  });
});

test.each([
  ['MVX', itemAt(GAMES, 0).name, 'Patron inconnu : « MVX ». Vouliez-vous dire « MVC » ?'],
  ['MVC', 'nothing like it', 'Jeu inconnu'],
])('patterns %s --game %s is a wrong call', async (pattern, game, message) => {
  await expect(patterns(pattern, game)).rejects.toMatchObject({
    exitCode: ExitCode.WrongCall,
    message: expect.stringContaining(message),
  });
});
