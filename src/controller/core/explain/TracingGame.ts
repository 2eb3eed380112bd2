import type { Audience } from '../../../model/core/Audience.js';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { isSameData } from '../../../model/core/plainData.js';
import type { Seat } from '../../../model/core/Seat.js';
import type { TurnBasedGame } from '../../../model/core/TurnBasedGame.js';
import { watchOnly } from '../../../model/core/watchOnly.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { className } from './className.js';
import type { Tracer } from './Tracer.js';

/** A decorator around the real game, which reports each move that is played or undone. All else passes through. */
export class TracingGame implements TurnBasedGame<GameTypes> {
  /** The position before each move. To restore one of them is to undo the moves since. */
  private readonly positions: object[] = [];

  public constructor(
    private readonly game: TurnBasedGame<GameTypes>,
    private readonly tracer: Tracer,
  ) {
    tracer.notify({ kind: 'game', by: className(game), game: watchOnly(game) });
  }

  public play(move: object): object | null {
    // Only a legal move can be put into words, and it is reported before what it causes.
    const isLegal = this.game.copy().play(move) === null;
    if (isLegal) {
      this.positions.push(this.game.snapshot());
      this.tracer.notify({ kind: 'move', by: className(this.game), move });
    }
    return this.game.play(move);
  }

  public watch(audience: Audience, observer: Observer<GameTypes['event']>): void {
    this.game.watch(audience, observer);
  }

  public start(): void {
    this.game.start();
  }

  public seatToAct(): Seat {
    return this.game.seatToAct();
  }

  public legalMoves(): readonly object[] {
    return this.game.legalMoves();
  }

  public result(): GameResult | null {
    return this.game.result();
  }

  public viewFor(audience: Audience): GameTypes['view'] {
    return this.game.viewFor(audience);
  }

  public copy(): TurnBasedGame<GameTypes> {
    return this.game.copy();
  }

  public snapshot(): object {
    return this.game.snapshot();
  }

  public restore(snapshot: object): void {
    this.game.restore(snapshot);
    const index = this.positions.findLastIndex((position) => isSameData(position, snapshot));
    if (index === -1) return;
    const undone = this.positions.splice(index);
    this.tracer.notify({ kind: 'undo', by: className(this.game), moves: undone.length });
  }
}
