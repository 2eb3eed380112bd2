import type { Direction } from '../../../model/pacman/maze/Direction.js';
import type { ReadonlyBoard } from '../../../model/pacman/full/faces/ReadonlyBoard.js';

/** A key that is tapped a little before a turn still counts there. */
const TAP_FRAMES = 18;

/** The rules forget an intention at the first centre where it fails. A joystick is held: it keeps asking. */
export class Joystick {
  private held: Direction[] = [];
  private wanted: Direction | null = null;
  private framesLeft = 0;

  public press(direction: Direction): void {
    this.held = [...this.held.filter((other) => other !== direction), direction];
    this.wanted = direction;
    this.framesLeft = TAP_FRAMES;
  }

  public release(direction: Direction): void {
    this.held = this.held.filter((other) => other !== direction);
  }

  public tap(direction: Direction): void {
    this.wanted = direction;
    this.framesLeft = Infinity;
  }

  public letGo(): void {
    this.held = [];
    this.wanted = null;
  }

  /** To be called once a frame: the direction to ask for, unless asking would change nothing. */
  public read({ pacMan, maze }: ReadonlyBoard): Direction | null {
    if (this.framesLeft > 0) this.framesLeft--;
    else this.wanted = this.held.at(-1) ?? null;
    const { wanted } = this;
    if (wanted === pacMan.direction) this.framesLeft = 0;
    if (wanted === null || wanted === (pacMan.intention ?? pacMan.direction)) return null;
    return pacMan.isBlocked && !maze.isOpen(pacMan.tile, wanted) ? null : wanted;
  }
}
