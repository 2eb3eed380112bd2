import type { GameStrategy } from '../GameStrategy.js';
import type { GameTypes } from '../GameTypes.js';
import { Random } from '../Random.js';
import { ONLY_SEAT, type RealTimeGame } from './RealTimeGame.js';

/**
 * A real-time game being played, by a human or by a strategy.
 *
 * @pattern Strategy Context
 * Asks any strategy for a move in the same way, whenever the game has a choice to offer.
 */
export class RealTimeMatch<G extends GameTypes> {
  public constructor(
    public readonly game: RealTimeGame<G>,
    private readonly seed: number,
    /** `null` for a human. */
    protected readonly strategy: GameStrategy<G> | null,
  ) {}

  public isOver(): boolean {
    return this.game.result() !== null;
  }

  public play(move: G['move']): G['refusal'] | null {
    return this.game.play(move);
  }

  /** One tick, after the strategy's move if one is due. */
  public step(): void {
    if (this.strategy !== null) this.playWith(this.strategy);
    this.game.tick();
  }

  /** A strategy has the legal moves, so a refusal is its bug. */
  private playWith(strategy: GameStrategy<G>): void {
    const moves = this.game.choices();
    if (moves.length === 0) return;
    const random = Random.fromSeed(this.seed, this.game.ticks + 1);
    const { move } = strategy.decide({ view: this.game.viewFor(ONLY_SEAT), moves, random });
    if (this.play(move) !== null)
      throw new Error(`A strategy chose an illegal move: ${JSON.stringify(move)}`);
  }
}
