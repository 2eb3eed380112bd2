import { injectable } from 'inversify';
import { COLOURS } from '../cards/Colour.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import type { Board } from '../table/Board.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * The first card is a Wild: the first player names its colour, then takes a normal turn.
 */
@injectable()
export class FirstColourPhase extends RoundPhase {
  public readonly name: Phase = Phase.FirstColour;

  public override legalMoves(): Move[] {
    return COLOURS.map((colour) => ({ kind: 'name-colour', colour }));
  }

  public override refusalOf(move: Move): Refusal | null {
    if (move.kind === 'name-colour' && COLOURS.includes(move.colour)) return null;
    return this.refuse(move, { kind: 'must-name-colour' });
  }

  public override play(move: Move, board: Board): Phase.Turn {
    if (move.kind === 'name-colour') {
      board.nameColour(move.colour);
      board.events.notify({ kind: 'colour-named', seat: board.active.seat, colour: move.colour });
    }
    return Phase.Turn;
  }
}
