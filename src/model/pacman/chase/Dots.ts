import { Observable } from '../../../patterns/observer/Observable.js';
import type { Board } from '../board/Board.js';
import type { BoardPart } from '../board/BoardPart.js';
import type { BoardEvent } from './BoardEvent.js';

/** `stopTime` is the frames for which Pac-Man stands still after eating. */
const SMALL_DOT = { kind: 'eat-small-dot', value: 10, stopTime: 1 } as const;
const BIG_DOT = { kind: 'eat-big-dot', value: 50, stopTime: 3 } as const;

/**
 * @pattern Observer ConcreteSubject
 * Has Pac-Man eat the dot of his tile, and announces it: it need not know all that a dot sets off.
 */
export class Dots extends Observable<BoardEvent> implements BoardPart {
  public constructor(private readonly board: Board) {
    super();
  }

  public start(): void {
    // A dot stays eaten when a life is lost.
  }

  public nextFrame(): void {
    const maze = this.board.getMaze();
    const pacMan = this.board.getPacMan();
    const position = pacMan.getCurrentTile();
    const tile = maze.getTile(position);
    if (!tile.hasDot) return;
    const dot = tile.hasBigDot ? BIG_DOT : SMALL_DOT;
    maze.setTile(position, tile.clearDot());
    pacMan.setStopTime(dot.stopTime);
    this.notify({ kind: dot.kind, tile: position, value: dot.value });
  }
}
