import { injectable } from 'inversify';
import type { Move } from '../Move.js';
import type { Refusal } from '../Refusal.js';
import { Status } from '../Status.js';
import { Casting } from './Casting.js';
import { Combat } from './Combat.js';
import type { Player } from './Player.js';
import { PlayerState } from './PlayerState.js';

/**
 * @pattern State ConcreteState
 * The player plays cards, uses the power and attacks, in any order, until they end the turn or a hero dies.
 */
@injectable()
export class PlayingState extends PlayerState {
  public readonly name: Status = Status.Playing;

  /** @guard Finished un héros est mort */
  public advance(player: Player): Status.Playing | Status.Finished {
    if (!player.board.hasDeadHero()) return Status.Playing;
    player.board.endGame(player.seat);
    return Status.Finished;
  }

  /** The cards, the power, the attacks, then the end of the turn. */
  public override legalMoves(player: Player): Move[] {
    return [...new Casting(player).legalMoves(), ...new Combat(player).legalMoves(), { kind: 'end-turn' }];
  }

  public override refusalOf(move: Move, player: Player): Refusal | null {
    switch (move.kind) {
      case 'play-card':
        return new Casting(player).refusalToPlayCard(move);
      case 'use-power':
        return new Casting(player).refusalToUsePower(move);
      case 'attack':
        return new Combat(player).refusalToAttack(move);
      case 'end-turn':
        return null;
      default:
        return { kind: 'hero-already-chosen' };
    }
  }

  /**
   * @guard Waiting le joueur finit son tour
   * @guard Finished le dernier tour s'achève
   */
  public override play(move: Move, player: Player): Status.Playing | Status.Waiting | Status.Finished {
    if (move.kind === 'end-turn') return this.endTurn(player);
    if (move.kind === 'play-card') new Casting(player).playCard(move);
    if (move.kind === 'use-power') new Casting(player).usePower(move);
    if (move.kind === 'attack') new Combat(player).attack(move);
    return Status.Playing;
  }

  private endTurn(player: Player): Status.Waiting | Status.Finished {
    const board = player.board;
    board.events.notify({ kind: 'turn-ended', seat: player.seat });
    if (board.isLastTurn()) {
      board.endGame(player.seat);
      return Status.Finished;
    }
    board.switchPlayer();
    return Status.Waiting;
  }
}
