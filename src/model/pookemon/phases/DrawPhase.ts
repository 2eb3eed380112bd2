import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import { Phase } from '../Phase.js';
import { applyStartOfTurnEffects } from '../powers/health.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * A turn starts: the player's Pokémon may play again, their effects heal or hurt them, and the hand is filled.
 */
@injectable()
export class DrawPhase extends TurnPhase {
  public readonly name: Phase = Phase.Draw;

  /** @guard GameOver an effect eliminates the last Pokémon */
  public advance(board: Board): Phase.Placement | Phase.GameOver {
    const player = board.active;
    board.events.notify({ kind: 'turn-started', seat: player.seat, turn: board.turn });
    for (const pokemon of player.field.slots) pokemon?.startTurn();
    if (board.involvesPowers) {
      player.restPowers();
      applyStartOfTurnEffects(board);
    }
    if (player.hasLost()) return Phase.GameOver;
    player.fillHand();
    return Phase.Placement;
  }
}
