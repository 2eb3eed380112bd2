import { injectable } from 'inversify';
import { Status } from '../Status.js';
import type { Player } from './Player.js';
import { PlayerState } from './PlayerState.js';

/**
 * @pattern State ConcreteState
 * Accepts no move. When the player's turn comes, it refills the mana, wakes the minions and draws a card.
 */
@injectable()
export class WaitingState extends PlayerState {
  public readonly name: Status = Status.Waiting;

  /**
   * @guard Playing son tour arrive
   * @guard Finished l'adversaire a terminé
   */
  public advance(player: Player): Status.Waiting | Status.Playing | Status.Finished {
    if (player.opponent.result() !== null) return Status.Finished;
    if (player.board.active !== player) return Status.Waiting;
    this.startTurn(player);
    return Status.Playing;
  }

  private startTurn(player: Player): void {
    const { seat, board } = player;
    board.events.notify({ kind: 'turn-started', seat, turn: board.turn });
    player.mana.startTurn();
    player.hasUsedPower = false;
    for (const minion of player.field.minions) minion.startTurn();
    player.draw(1);
  }
}
