import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import { Phase } from '../Phase.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * A turn starts: the player's Pokémon may attack again, and the hand is filled.
 */
@injectable()
export class DrawPhase extends TurnPhase {
  public readonly name: Phase = Phase.Draw;

  public advance(board: Board): Phase.Placement {
    const player = board.active;
    board.events.notify({ kind: 'turn-started', seat: player.seat, turn: board.turn });
    for (const pokemon of player.field.slots) pokemon?.startTurn();
    player.fillHand();
    return Phase.Placement;
  }
}
