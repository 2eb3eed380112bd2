import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import type { Selection } from '../Selection.js';

/** Usurpation: the user takes another Pokémon's power, even a spent one, and may use it from its next turn. */
export class UsurpationPower extends Power {
  public readonly selections: readonly Selection[] = [
    { zone: 'fields', amount: 'one', accepts: (pokemon, user) => pokemon !== user && pokemon.power !== null },
  ];

  public apply({ board, user, target }: PowerContext): void {
    if (user.power) board.retirePower(user.power.name);
    user.hold(target.power && { name: target.power.name, status: 'dormant', usesMade: 0 });
    target.hold(null);
  }
}
