import { EndlessGameError } from './EndlessGameError.js';
import type { Decision, GameStrategy } from './GameStrategy.js';
import type { GameTypes } from './GameTypes.js';
import { Random } from './Random.js';
import type { TurnBasedGame } from './TurnBasedGame.js';

/** Legal moves can go round in a circle. A game that ends takes far fewer than this. */
const MAX_MOVES = 500_000;

/**
 * A game being played, with its seed and its count of moves: together they give each decision its own chance.
 *
 * @pattern Strategy Context
 * Asks any strategy for a move in the same way, and shows it only what the seat to act may see.
 */
export class Match<G extends GameTypes> {
  protected movesPlayed = 0;

  public constructor(
    public readonly game: TurnBasedGame<G>,
    public readonly seed: number,
  ) {}

  public isOver(): boolean {
    return this.game.result() !== null;
  }

  /** What the seat to act may see. */
  public view(): G['view'] {
    return this.game.viewFor(this.game.seatToAct());
  }

  /** Asking changes nothing: a suggestion or a hint never alters the course of a game. */
  public consult(strategy: GameStrategy<G>, moves = this.game.legalMoves()): Decision<G> {
    const random = Random.fromSeed(this.seed, this.movesPlayed + 1);
    return strategy.decide({ view: this.view(), moves, random });
  }

  public play(move: G['move']): G['refusal'] | null {
    const refusal = this.game.play(move);
    if (refusal === null) this.movesPlayed++;
    return refusal;
  }

  /** Plays the move that a strategy chooses. A strategy has the legal moves, so a refusal is its bug. */
  public playWith(strategy: GameStrategy<G>): void {
    if (this.movesPlayed >= MAX_MOVES) throw new EndlessGameError(this.seed, MAX_MOVES);
    const { move } = this.consult(strategy);
    if (this.play(move) !== null)
      throw new Error(`A strategy chose an illegal move: ${JSON.stringify(move)}`);
  }
}
