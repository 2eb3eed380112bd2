import { describe, expect, test } from '@jest/globals';
import type { MatchStart } from '../../../../src/controller/core/play/MatchStart.js';
import { StoredMatch } from '../../../../src/controller/core/realtime/StoredMatch.js';
import type { TimedMatch } from '../../../../src/controller/core/realtime/TimedMatch.js';
import { timelineOf } from '../../../../src/controller/core/realtime/timelineOf.js';
import { ArcadeController } from '../../../../src/controller/pacman/full/ArcadeController.js';
import { type PacManSettings, USUAL_SETTINGS } from '../../../../src/model/pacman/full/PacManSettings.js';
import type { PacManTypes } from '../../../../src/model/pacman/full/PacManTypes.js';
import type { Scenario } from '../../../../src/model/pacman/full/Scenario.js';
import { GhostState } from '../../../../src/model/pacman/ghosts/GhostState.js';
import { CLASSIC_MAZE, TEST_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { type Frame, Screen } from '../../../../src/view/pacman/full/screen/Frame.js';
import { Up } from '../../../model/pacman/board/play.js';
import { BLINKY } from '../../../model/pacman/chase/turnsOf.js';
import { games, on, pairOf } from '../../../model/pacman/full/scene.js';

const setupOf = (scenario: Scenario = {}) => ({
  seed: 1,
  seats: 1,
  rules: [],
  settings: USUAL_SETTINGS,
  scenario,
});
const newGame = (scenario?: Scenario): MatchStart<PacManTypes> => ({
  origin: 'new',
  setup: setupOf(scenario),
});
const sessionOf = (start: MatchStart<PacManTypes>): TimedMatch<PacManTypes> =>
  new StoredMatch(start, timelineOf(start, games, null), null);

describe('the visual controller', () => {
  function show(match = newGame()) {
    const drawn: Frame[] = [];
    const view = {
      listen: () => undefined,
      update: () => undefined,
      draw: (frame: Frame) => drawn.push(frame),
    };
    const controller = new ArcadeController(sessionOf(match), () => sessionOf(newGame()), view);
    const wait = (frames: number) => {
      for (let frame = 0; frame < frames; frame++) controller.advance(1000 / 60);
    };
    const screens = () =>
      drawn.map(({ screen }) => screen).filter((screen, index, all) => screen !== all[index - 1]);
    const start = () => {
      controller.push('confirm');
      while (drawn.at(-1)?.screen !== Screen.Playing) wait(1);
    };
    return { controller, wait, screens, start, drawn };
  }

  test('a game waits for a key, goes on by itself after a death, and ends with the offer of another', () => {
    const { controller, wait, screens } = show(newGame({ spareLives: 1 }));
    wait(300);
    controller.push('confirm');
    wait(3000);
    expect(controller.isDone).toBe(true);
    controller.push('confirm');
    wait(1);
    expect(screens()).toEqual([
      'title',
      'intro',
      'ready',
      'playing',
      'dying',
      'ready',
      'playing',
      'dying',
      'game-over',
      'intro',
    ]);
  });

  test("the game stands still while an eaten ghost's points are shown", () => {
    const ghosts = [{ type: BLINKY, state: GhostState.Frightened, ...on(26, 12) }];
    const { controller, wait, start, screens } = show(newGame({ ghosts, fright: { framesLeft: 300 } }));
    start();
    wait(30);
    const frozenAt = controller.game.turn;
    wait(30);
    expect(screens().at(-1)).toBe('ghost-eaten');
    expect(controller.game.turn).toEqual(frozenAt);
    wait(30);
    expect(screens().at(-1)).toBe('playing');
  });

  test.each([
    ['a key that is held is obeyed at the first opening', false, [25, 6]],
    ['a key that was let go long before is forgotten', true, [26, 6]],
  ])('%s', (_, isLetGo, tile) => {
    const { controller, wait, start } = show(newGame({ ghosts: [], pacMan: { x: 97, y: 211 } }));
    start();
    controller.press(Up);
    if (isLetGo) controller.release(Up);
    wait(58);
    expect(pairOf(controller.game.board.pacMan.tile)).toEqual(tile);
  });

  test('a key held against a wall adds nothing to the save', () => {
    const { controller, wait, start } = show(newGame({ ghosts: [], pacMan: on(4, 1) }));
    start();
    controller.press(Up);
    wait(100);
    expect(controller.match.timeline.record().moves.length).toBeLessThan(3);
  });

  test('looking away pauses; single frames, rewind and slow motion work in learn mode only', () => {
    const { controller, wait, start } = show();
    const after = (action: () => void, frames = 0) => {
      const before = controller.game.turn;
      action();
      wait(frames);
      return controller.game.turn - before;
    };
    const push = (button: Parameters<ArcadeController['push']>[0], frames = 0) =>
      after(controller.push.bind(controller, button), frames);
    start();
    wait(100);
    expect(after(controller.lookAway.bind(controller), 50)).toBe(0);
    expect(push('frame')).toBe(0);
    expect(push('rewind')).toBe(0);
    expect(push('learn')).toBe(0);
    expect(push('frame', 9)).toBe(1);
    expect(push('rewind', 9)).toBe(-60);
    expect(push('slow')).toBe(0);
    expect(push('pause', 40)).toBe(10);
  });

  test('play is plain until a frame passes in learn mode, and never with the points of a scenario', () => {
    const { controller, wait, start, drawn } = show();
    const isPlainAfter = (frames: number) => {
      controller.push('learn');
      wait(frames);
      controller.push('learn');
      wait(1);
      return drawn.at(-1)?.isPlainPlay;
    };
    const onTitle = isPlainAfter(5);
    start();
    expect(onTitle).toBe(true);
    expect(isPlainAfter(0)).toBe(true);
    expect(isPlainAfter(1)).toBe(false);
    expect(isPlainAfter(0)).toBe(false);
    expect(show(newGame({ score: 500 })).controller.match.timeline.record().assisted).toBe(true);
  });

  test.each<[string, boolean, Partial<PacManSettings>, Scenario]>([
    ['the classic maze, given by its rows', true, { maze: CLASSIC_MAZE }, {}],
    ['no spare life, from a later level', true, { spareLives: 0, startLevel: 5 }, {}],
    ['a maze with no ghosts', false, { maze: TEST_MAZE }, {}],
    ['fewer ghosts', false, { ghosts: [BLINKY] }, {}],
    ['more lives', false, { spareLives: 9 }, {}],
    ['an early extra life', false, { extraLifeScore: 10 }, {}],
    ['ghosts that never chase', false, { freezeTimetable: true }, {}],
    ['a scenario with no ghosts', false, {}, { ghosts: [] }],
  ])('with %s, counting for the high score is %s', (_, counts, settings, scenario) => {
    const setup = { ...setupOf(scenario), settings: { ...USUAL_SETTINGS, ...settings } };
    const { start, drawn } = show({ origin: 'new', setup });
    start();
    expect(drawn.at(-1)?.isPlainPlay).toBe(counts);
  });

  test.each(['frame', 'pause'] as const)(
    'after %s at game over, one Enter starts the next game',
    (button) => {
      const { controller, wait, drawn } = show(newGame({ spareLives: 0 }));
      controller.push('confirm');
      wait(3000);
      controller.push('learn');
      controller.push(button);
      controller.push('confirm');
      wait(1);
      expect(drawn.at(-1)).toMatchObject({ screen: 'intro', isPaused: false });
    },
  );

  test('a resumed game waits in a pause, and a replay shows the same game without a key', () => {
    const played = show();
    played.start();
    played.controller.tap(Up);
    played.wait(1500);
    const saved = { setup: setupOf(), record: played.controller.match.timeline.record() };
    const resumed = show({ origin: 'resumed', ...saved });
    const replayed = show({ origin: 'replayed', ...saved });
    for (const { wait, controller } of [resumed, replayed]) {
      wait(2500);
      expect(controller.match.timeline.game.snapshot()).toEqual(saved.record.current);
    }
    expect(resumed.controller.isPaused).toBe(true);
    expect(replayed.controller.isDone).toBe(true);
  });
});
