import { describe, expect, test } from '@jest/globals';
import { GameChoice } from '../../../tools/commands/rendu/games/GameChoice.js';
import { Inventory } from '../../../tools/commands/rendu/games/Inventory.js';
import { PagePruner } from '../../../tools/commands/rendu/games/PagePruner.js';
import { withOpeningOfGame } from '../../../tools/commands/rendu/games/withOpeningOfGame.js';

// The package's name is also that of a game, which is what makes the choice delicate.
const chess = new GameChoice('chess', ['pookemon', 'go', 'chess']);

describe('with another game', () => {
  test.each([
    'src/model/go/Stone.ts',
    'tests/app/go/save.test.ts',
    'tests/app/commands/uml/goPhases.test.ts',
    'scenarios/pookemon/start.json',
    'docs/go.md',
    'docs/go-rules.md',
    'docs/images/pookemon-overview.svg',
    'schemas/go.save.schema.json',
    'bench/go.js',
    'rapports/rapport.md',
    'stryker.config.js',
    'scripts/mutationBundle.js',
  ])('goes %s', (path) => {
    expect(chess.leavesOut(path)).toBe(true);
  });

  test.each([
    'tools/entries/pookemon.ts',
    'src/model/core/goal.ts',
    'docs/good-style.md',
    'docs/chess-against-go.md',
    'src/model/chess/go.ts',
    'rapports/chess.md',
  ])('does not go %s', (path) => {
    expect(chess.leavesOut(path)).toBe(false);
  });

  test('does not go a game whose name only starts alike', () => {
    expect(new GameChoice('go-fish', ['go', 'go-fish']).leavesOut('docs/go-fish.md')).toBe(false);
  });
});

describe('a page', () => {
  const files: Record<string, string> = {
    'docs/chess.md': '',
    'src/model/chess/Board.ts': 'export class Board { castle() { Math.abs(1); } }',
    'docs/go.md': '',
    'docs/images/go.png': '',
    'src/model/go/Board.ts': 'export class Board { capture() { Math.abs(1); } }',
    'src/model/go/Stone.ts': 'export class Stone { isDead = false; }',
  };
  const inventory = (isGone: boolean) =>
    new Inventory(
      Object.keys(files).filter((path) => chess.leavesOut(path) === isGone),
      (path) => files[path] ?? '',
    );
  const prune = (text: string, page = 'docs/index.md') =>
    new PagePruner(chess, inventory(false), inventory(true)).prune(text, page);
  const HEAD = '| Game | About |\n| --- | --- |\n';

  test.each([
    [
      'the row of a game',
      `${HEAD}| [Go](go.md) | Has a \`Board\` |\n| [Chess](chess.md) | b |\n`,
      `${HEAD}| [Chess](chess.md) | b |\n`,
    ],
    [
      'a row that names a class which both games have',
      `${HEAD}| Ko | See [Go](go.md), and its \`Board\` |\n| All | b |\n`,
      `${HEAD}| All | b |\n`,
    ],
    [
      'the row that runs it',
      `${HEAD}| Go | \`pookemon play go\` |\n| All | \`pookemon\` |\n`,
      `${HEAD}| All | \`pookemon\` |\n`,
    ],
    [
      'a table and a section left empty',
      `## A\n\n${HEAD}| \`Stone\` | b |\n\n## B\n\nText\n`,
      '## B\n\nText\n',
    ],
    [
      'a section whose heading links to a game, with all that is under it',
      '## [Go](go.md)\n\n```sh\n# Ko\n```\n\n### Part\n\nText\n\n## [Chess](chess.md)\n\nKept\n',
      '## [Chess](chess.md)\n\nKept\n',
    ],
    ['a bullet, with its second line', '- See [go](go.md#ko),\n  a game.\n- Other\n', '- Other\n'],
    [
      'an image, even inside a link',
      'A [![Go](images/go.png)](chess.md) <img src="images/go.png">.\n',
      'A  .\n',
    ],
    [
      'a command',
      '```sh\nnpm start -- go\npookemon rendu 1 --game go\nnode bench/go/speed.js\nnpm run mutation\nnpm start\n```\n',
      '```sh\nnpm start\n```\n',
    ],
    [
      'a link, but not its sentence',
      'As [the `Stone` of go](../src/model/go/) shows.\n',
      'As the Stone of go shows.\n',
    ],
    [
      'one link of a shared row',
      `${HEAD}| State | [a](go.md), [b](chess.md) |\n`,
      `${HEAD}| State | a, [b](chess.md) |\n`,
    ],
    ['a field, but not its row', `${HEAD}| Keys | \`isDead\` |\n`, `${HEAD}| Keys | isDead |\n`],
    ['the backticks of a name', '1. `Board.capture()`, `go/Stone.ts`\n', '1. Board.capture(), go/Stone.ts\n'],
  ])('loses %s', (_, before, after) => {
    expect(prune(before)).toBe(after);
  });

  test('of the game itself keeps the members of its classes', () => {
    expect(prune('`Board.castle()`, `Stone.color`', 'docs/chess.md')).toBe('`Board.castle()`, Stone.color');
  });

  test('keeps all that does not lead to another game', () => {
    const page =
      '## Title\n\n### Part\n\n- `Board`, `Math.abs`, `chess/Board.ts`, `pookemon`, `go`, [web](https://example.com/go/)\n\n```md\n- [Go](go.md)\n```\n';
    expect(prune(page)).toBe(page);
  });
});

describe('the README', () => {
  const MANUAL = '# Chess\n\nKings, for $1. See the\n[report](../rapports/chess.md#state).\n\n## Rules\n';
  const opened = (readme: string, manual: string | null = MANUAL) =>
    withOpeningOfGame(readme, { has: () => manual !== null, text: () => manual ?? '' }, chess);

  test.each(['# POOkemon\n\nA card\nduel.\n\n', '# Go\n\n'])(
    'opens on the game that stays, in place of %j',
    (opening) => {
      expect(opened(`${opening}## Install\n`)).toBe(
        '# Chess\n\nKings, for $1. See the\n[report](rapports/chess.md#state).\n\n## Install\n',
      );
    },
  );

  test('keeps a title that the student gave it', () => {
    expect(opened('# My chess\n\nBy Ada.\n')).toBe('# My chess\n\nBy Ada.\n');
  });

  test.each([null, 'No title.\n'])('stays as it is if the manual is %j', (manual) => {
    expect(opened('# Go\n\nStones.\n', manual)).toBe('# Go\n\nStones.\n');
  });
});
