import type { GameManager } from '../garden/GameManager.js';
import type { TilePosition } from '../geometry.js';
import { IllegalMove } from '../IllegalMove.js';
import type { PhaseName } from '../PhaseName.js';

/** The phase that follows, which may be the same. */
type NextPhase = GamePhase;

/**
 * @pattern State State
 * By default time stands still and every move is refused: a phase overrides what it allows.
 */
export abstract class GamePhase {
  public abstract readonly name: PhaseName;

  public pick(_game: GameManager, _plant: string): void {
    this.refuse();
  }

  public putBack(_game: GameManager, _plant: string): void {
    this.refuse();
  }

  public begin(_game: GameManager): NextPhase {
    this.refuse();
  }

  public plant(_game: GameManager, _plant: string, _tile: TilePosition): void {
    this.refuse();
  }

  public shovel(_game: GameManager, _tile: TilePosition): void {
    this.refuse();
  }

  public collect(_game: GameManager, _sunId: number): void {
    this.refuse();
  }

  public tick(_game: GameManager): NextPhase {
    return this;
  }

  private refuse(): never {
    throw new IllegalMove({ kind: 'not-now' });
  }
}
