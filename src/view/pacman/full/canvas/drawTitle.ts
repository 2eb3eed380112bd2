import { GHOST_TYPES } from '../../../../model/pacman/chase/GhostType.js';
import { Direction } from '../../../../model/pacman/maze/Direction.js';
import { GHOST_COLOURS } from '../../ghostColours.js';
import { COLOURS, GHOST_NAMES } from '../screen/palette.js';
import type { ScreenMessages } from '../screen/ScreenMessages.js';
import type { Sprites } from './Sprites.js';

export const TITLE_WIDTH = 224;
const MIDDLE = TITLE_WIDTH / 2;
const PARADE = { y: 186, energizer: 28, outward: 220, frames: 560 } as const;

/** The start screen: the cast, and a little chase that goes round and round. */
export function drawTitle(sprites: Sprites, messages: ScreenMessages, age: number): void {
  sprites.text({ x: MIDDLE, y: 46 }, 'Pac-Man', COLOURS.pacMan, 0.5, 3);
  sprites.text({ x: MIDDLE, y: 78 }, messages.cast, COLOURS.text);
  GHOST_TYPES.forEach((type, index) => {
    const y = 98 + 20 * index;
    const colour = GHOST_COLOURS[type];
    sprites.ghost({ x: 26, y }, colour, Direction.Right, age);
    sprites.text({ x: 42, y }, `-${messages.characters[type]}`, colour, 0);
    sprites.text({ x: 138, y }, `"${GHOST_NAMES[type]}"`, colour, 0);
  });
  drawParade(sprites, age % PARADE.frames);

  sprites.dot({ x: 82, y: 212 });
  sprites.text({ x: 96, y: 212 }, '10 pts', COLOURS.text, 0);
  sprites.energizer({ x: 82, y: 226 });
  sprites.text({ x: 96, y: 226 }, '50 pts', COLOURS.text, 0);
  if (age % 60 < 42) sprites.text({ x: MIDDLE, y: 254 }, messages.pressEnter, GHOST_COLOURS.clyde);
}

/** The ghosts chase Pac-Man to an energizer; then he turns, and catches up with them one by one. */
function drawParade(sprites: Sprites, frame: number): void {
  const { y, energizer, outward } = PARADE;
  const sinceTurn = frame - outward;
  const x = energizer + Math.abs(sinceTurn);
  if (sinceTurn < 0 && frame % 20 < 10) sprites.energizer({ x: energizer, y });
  GHOST_TYPES.forEach((type, index) => {
    const lead = 24 + 16 * index;
    const fleeing = energizer + lead + sinceTurn / 2;
    if (sinceTurn < 0) sprites.ghost({ x: x + lead, y }, GHOST_COLOURS[type], Direction.Left, frame);
    else if (x < fleeing) sprites.scaredGhost({ x: fleeing, y }, false, frame);
    else if (x < fleeing + 16) sprites.points({ x: energizer + 2 * lead, y: y - 12 }, 200 * 2 ** index);
  });
  const direction = sinceTurn < 0 ? Direction.Left : Direction.Right;
  sprites.pacMan({ x, y }, direction, Math.abs((frame % 8) - 4) * 0.075);
}
