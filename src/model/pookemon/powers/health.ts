import type { Board } from '../Board.js';
import type { Pokemon } from '../Pokemon.js';

/** Heals Pokémon of the active player, and announces what they really gained. */
export function heal(board: Board, allies: readonly Pokemon[], amountFor: (ally: Pokemon) => number): void {
  const gains = allies
    .map((ally) => ({ name: ally.name, amount: ally.heal(amountFor(ally)) }))
    .filter(({ amount }) => amount > 0);
  if (gains.length > 0) board.events.notify({ kind: 'healed', seat: board.active.seat, gains });
}

/** Healing, then poison, on the active player's field. */
export function applyStartOfTurnEffects(board: Board): void {
  const player = board.active;
  // A copy, because an elimination changes the field.
  const allies = player.field.pokemons();
  heal(board, allies, (ally) => ally.traits.healing());
  for (const ally of allies) {
    const damage = ally.traits.poison();
    if (damage === 0) continue;
    ally.hurt(damage);
    board.events.notify({
      kind: 'poisoned',
      seat: player.seat,
      name: ally.name,
      damage,
      healthLeft: ally.health,
    });
    if (ally.isKnockedOut()) board.eliminate(player, ally);
  }
}
