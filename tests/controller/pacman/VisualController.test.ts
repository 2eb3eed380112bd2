import { expect, jest, test } from '@jest/globals';
import { VisualController } from '../../../src/controller/pacman/VisualController.js';
import { MazeBoard } from '../../../src/model/pacman/board/MazeBoard.js';
import type { Display } from '../../../src/view/core/realtime/Display.js';
import { describeFault } from '../../../src/view/pacman/describeFault.js';
import { PacManLayout, type PacManView } from '../../../src/view/pacman/PacManView.js';
import { Left, Up } from '../../model/pacman/board/play.js';

/** A controller with a view that only remembers, and a clock that the test turns. */
function show() {
  const seen = { layout: PacManLayout.Init, faults: new Array<string>() };
  const view: PacManView<MazeBoard> = {
    setBoard: jest.fn(),
    setController: jest.fn(),
    initialize: jest.fn(),
    update: jest.fn(),
    setLayout: (layout) => (seen.layout = layout),
    showFault: (fault) => seen.faults.push(describeFault(fault)),
  };
  let onFrame: (milliseconds: number) => void = jest.fn();
  const display: Display = { onFrame: (draw) => (onFrame = draw), onHidden: jest.fn() };
  const controller = new VisualController(
    { createBoard: (gameType) => new MazeBoard(gameType) },
    view,
    display,
  );
  controller.initialize();
  const waitSeconds = (seconds: number, hertz = 60) => {
    for (let frame = 0; frame < seconds * hertz; frame++) onFrame(1000 / hertz);
  };
  return { controller, seen, waitSeconds };
}

test('a second is 60 frames, on a screen of 60 or of 144 Hz', () => {
  for (const hertz of [60, 144]) {
    const { controller, waitSeconds } = show();
    controller.press(Left);
    waitSeconds(1, hertz);
    expect(controller.getBoard().getFrames()).toBe(60);
  }
});

test('a key starts the game, and a pause stops it until the next', () => {
  const { controller, seen, waitSeconds } = show();
  controller.pauseOrGoOn();
  expect(seen.layout).toBe(PacManLayout.GameOn);
  controller.pauseOrGoOn();
  waitSeconds(1);
  expect(seen.layout).toBe(PacManLayout.Pause);
  expect(controller.getBoard().getFrames()).toBe(0);
});

test('a key that is held takes the first opening, and one that is let go is forgotten at a wall', () => {
  const rowAfterUp = (isHeld: boolean) => {
    const { controller, waitSeconds } = show();
    controller.press(Up);
    if (!isHeld) controller.release(Up);
    waitSeconds(1);
    return controller.getBoard().getPacMan().getCurrentTile().row;
  };
  expect(rowAfterUp(true)).toBe(23);
  expect(rowAfterUp(false)).toBe(26);
});

test('a maze file starts a new game, and a broken one is named and changes nothing', () => {
  const { controller, seen } = show();
  controller.openMaze('####\n#P.#\n####');
  controller.openMaze('####\n#P.\n####');
  expect(seen.faults).toEqual(['cette rangée a 3 cases au lieu de 4.']);
  expect(controller.getBoard().getMaze().getWidth()).toBe(4);
});
