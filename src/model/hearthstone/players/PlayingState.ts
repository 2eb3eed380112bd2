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

  /** @guard Finished a hero is dead */
  public advance(player: Player): Status.Playing | Status.Finished {
    if (!player.board.hasDeadHero()) return Status.Playing;
    this.announceEnd(player);
    return Status.Finished;
  }

  /** The cards, the power, the attacks, then the end of the turn. */
  public override legalMoves(player: Player): Move[] {
    return [...new Casting(player).legalMoves(), ...new Combat(player).legalMoves(), { kind: 'end-turn' }];
  }

  /**
   * @guard Waiting the player ends the turn
   * @guard Finished the last turn ends
   */
  public override play(
    move: Move,
    player: Player,
  ): Status.Playing | Status.Waiting | Status.Finished | Refusal {
    switch (move.kind) {
      case 'play-card':
        return new Casting(player).playCard(move) ?? Status.Playing;
      case 'use-power':
        return new Casting(player).usePower(move) ?? Status.Playing;
      case 'attack':
        return new Combat(player).attack(move) ?? Status.Playing;
      case 'end-turn':
        return this.endTurn(player) ? Status.Waiting : Status.Finished;
      default:
        return { kind: 'hero-already-chosen' };
    }
  }

  /** False if it was the last one. */
  private endTurn(player: Player): boolean {
    const { seat, board } = player;
    board.events.notify({ kind: 'turn-ended', seat });
    const goesOn = board.turn < player.rules.lastTurn;
    if (goesOn) board.switchPlayer();
    else this.announceEnd(player);
    return goesOn;
  }

  private announceEnd({ seat, board }: Player): void {
    board.events.notify({ kind: 'game-ended', seat, winner: board.result().winner });
  }
}
