import { expect, test } from '@jest/globals';
import { pacmanLauncher } from '../../../../src/app/pacman/pacmanLauncher.js';
import { StoredMatch } from '../../../../src/controller/core/realtime/StoredMatch.js';
import { TERMINAL_CONTROLLER } from '../../../../src/controller/core/realtime/TerminalController.js';
import { timelineOf } from '../../../../src/controller/core/realtime/timelineOf.js';
import { REAL_TIME_GAME_FACTORY } from '../../../../src/model/core/realtime/RealTimeGameFactory.js';
import { USUAL_SETTINGS } from '../../../../src/model/pacman/full/PacManSettings.js';
import type { Scenario } from '../../../../src/model/pacman/full/Scenario.js';
import { Commentary } from '../../../../src/view/core/realtime/Commentary.js';
import { type Character, CHARACTER_SCREEN } from '../../../../src/view/pacman/full/text/CharacterScreen.js';
import { loadGame } from '../../../support/loadGame.js';

/** Plays in a window of that size. Each key is followed by a second of play, and the last by Escape. */
async function play(keys: string[], columns = 80, rows = 31, scenario: Scenario = {}, states: string[] = []) {
  const seen = { lines: [] as string[], isOpen: false, saves: 0 };
  let press: (key: string) => void = () => undefined;
  let frame = 0;
  const game = await loadGame(pacmanLauncher);
  game.container.rebind(CHARACTER_SCREEN).toConstantValue({
    columns,
    rows,
    open: (onKey) => ([press, seen.isOpen] = [onKey, true]),
    close: () => (seen.isOpen = false),
    draw: (lines: readonly (readonly Character[])[]) =>
      (seen.lines = lines.map((line) => line.map(({ sign }) => sign).join(''))),
    nextFrame: () => {
      if (frame % 4 === 0) press(keys[frame / 4] ?? 'escape');
      if (frame === 0)
        for (const to of states)
          game
            .get(Commentary)
            .update({ kind: 'transition', by: 'TableStateMachine', from: 'WaitingStage', to });
      frame++;
      return Promise.resolve(250);
    },
  });
  const start = {
    origin: 'new',
    setup: { seed: 1, seats: 1, rules: [], settings: USUAL_SETTINGS, scenario },
  } as const;
  const timeline = timelineOf(start, game.get(REAL_TIME_GAME_FACTORY), null);
  const store = { save: () => ({ kind: 'saved', path: String(++seen.saves) }) as const };
  await game.get(TERMINAL_CONTROLLER).run(new StoredMatch(start, timeline, store));
  return { ...seen, text: seen.lines.join('\n'), ticks: timeline.game.ticks };
}

test('the terminal shows the maze, the actors and the figures', async () => {
  const { lines, text } = await play(['']);
  expect(lines.length).toBe(31);
  expect(Math.max(...lines.map((line) => line.length)) <= 80).toBe(true);
  expect(text.match(/[·●]/g)).toHaveLength(244);
  for (const shown of ['[B]', '[P]', '[I]', '[C]', '(>)', 'APPUYEZ SUR ENTRÉE', 'Vies    2'])
    expect(text).toContain(shown);
});

test('a key steers, and leaving saves the game and gives the window back', async () => {
  const { text, isOpen, saves } = await play(['return', '', '', 'd', '', '']);
  expect(text).toMatch(/\(<\)│/);
  expect(text).toContain('Score   70');
  expect(isOpen).toBe(false);
  expect(saves > 0).toBe(true);
});

test('in 24 rows the maze scrolls to follow Pac-Man, and the game is played', async () => {
  const atStart = await play([''], 80, 24);
  const atTop = await play([''], 80, 24, { pacMan: { x: 43, y: 35 } });
  const shape = ({ lines, text }: typeof atStart) => [
    lines.length,
    lines[0]?.[0],
    lines[23]?.[0],
    text.includes('(>)'),
  ];
  expect(shape(atStart)).toEqual([24, '│', '╰', true]);
  expect(shape(atTop)).toEqual([24, '╭', '│', true]);
  expect((await play(['return', '', '', 'd', '', ''], 80, 24)).text).toContain('Score   70');
});

test('a window that is too small is told so, and no time passes in it', async () => {
  const { text, ticks } = await play(['return', '', '', '', '', ''], 70, 24);
  expect(text.replaceAll('\n', ' ')).toEqual(
    expect.stringContaining("70 × 24, alors qu'il faut 80 colonnes et 14 lignes"),
  );
  expect(ticks).toBe(0);
});

test.each([23, 24])(
  'in %i rows, each remark of --explain is marked, and shown whole or not at all',
  async (rows) => {
    const { lines } = await play([''], 80, rows, {}, Array<string>(20).fill('LeavingStage'));
    const panel = lines.map((line) => line.slice(58)).join('\n');
    expect(panel).toMatch(/\n\n(┆ State WaitingStage →\n {2}LeavingStage\n?)+$/);
  },
);

test('a banner that would hide a wall stands beside the maze', async () => {
  const maze = [
    '#########',
    '#.......#',
    '#.##=##.#',
    '#.#hhh#.#',
    '#.#####.#',
    '#.##.##.#',
    '#...P...#',
    '#########',
  ];
  const { lines } = await play([''], undefined, undefined, { maze, ghosts: [] });
  expect(lines[5]).toMatch(/^│ · ╰─╯ · ╰─╯ · │ +APPUYEZ SUR ENTRÉE/);
});
