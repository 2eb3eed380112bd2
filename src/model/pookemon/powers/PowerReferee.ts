import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import type { Refusal } from '../Refusal.js';
import { mustRest } from './mustRest.js';
import type { UsePowerMove } from './PowerMove.js';
import { PowerUse } from './PowerUse.js';

/** Says which of the active player's Pokémon may use their power, by the rules that all powers share. */
@injectable()
export class PowerReferee {
  /** Starts a use of the power on a slot, or says why there can be none. */
  public begin(slot: number, board: Board): PowerUse | Refusal {
    const { field } = board.active;
    if (!field.slots.some((ally) => ally?.power)) return { kind: 'no-power-on-field' };
    const user = field.at(slot);
    if (user === null) return { kind: 'no-attacker', slot };
    const { name, power } = user;
    if (power === null) return { kind: 'no-power', name };
    if (power.status === 'spent') return { kind: 'power-spent', name };
    if (!user.traits.canPlay()) return { kind: 'cannot-play', name };
    if (mustRest(power, user.traits)) return { kind: 'power-resting', name };
    const use = new PowerUse(board, user, power);
    return use.isPossible() ? use : { kind: 'no-power-target', name };
  }

  public allowsAny(board: Board): boolean {
    const { slots } = board.active.field;
    for (let slot = 0; slot < slots.length; slot++) {
      if (slots[slot]?.power?.status === 'unspent' && this.begin(slot, board) instanceof PowerUse)
        return true;
    }
    return false;
  }

  /** In slot order. */
  public legalMoves(board: Board): UsePowerMove[] {
    const moves: UsePowerMove[] = [];
    for (const user of board.active.field.slots.keys()) {
      const use = this.begin(user, board);
      if (!(use instanceof PowerUse)) continue;
      for (const target of use.options()) moves.push({ kind: 'use-power', user, target });
    }
    return moves;
  }

  /** Why a power is refused once the attacks have begun, or when none was usable. */
  public refuseLate({ user }: UsePowerMove, board: Board): Refusal {
    const use = this.begin(user, board);
    return use instanceof PowerUse ? { kind: 'powers-closed' } : use;
  }
}
