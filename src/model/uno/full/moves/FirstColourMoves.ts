import { COLOURS } from '../../cards/Colour.js';
import type { FirstColourPhase } from '../../phases/FirstColourPhase.js';
import type { RoundPhase } from '../../phases/RoundPhase.js';
import type { Move } from '../Move.js';
import type { UnoRefusal } from '../UnoRefusal.js';
import { PhaseMoves } from './PhaseMoves.js';

export class FirstColourMoves extends PhaseMoves<FirstColourPhase> {
  public override legalMoves(): Move[] {
    return COLOURS.map((colour) => ({ kind: 'name-colour', colour }));
  }

  public override refusalOf(move: Move): UnoRefusal | null {
    if (move.kind === 'name-colour' && COLOURS.includes(move.colour)) return null;
    return this.refuse(move, { kind: 'must-name-colour' });
  }

  public override play(move: Move): RoundPhase {
    return move.kind === 'name-colour' ? this.phase.nameColour(move.colour) : this.phase;
  }
}
