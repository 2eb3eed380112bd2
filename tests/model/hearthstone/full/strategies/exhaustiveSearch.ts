import type { Random } from '../../../../../src/model/core/Random.js';
import type { TurnBasedGame } from '../../../../../src/model/core/TurnBasedGame.js';
import type { HearthstoneTypes } from '../../../../../src/model/hearthstone/full/HearthstoneTypes.js';
import { HERO } from '../../../../../src/model/hearthstone/heroes/Hero.js';
import { MINION_NAMES } from '../../../../../src/model/hearthstone/names.js';
import { Readiness } from '../../../../../src/model/hearthstone/minions/Readiness.js';
import { hearthstone, scene } from '../scene.js';

/** Whether seat 0 can win this turn, by trying every series of legal moves. */
export function canWin(game: TurnBasedGame<HearthstoneTypes>, met = new Set<string>()): boolean {
  if (game.result() !== null) return game.result()?.winner === 0;
  const key = JSON.stringify(game.snapshot().players);
  if (met.has(key)) return false;
  met.add(key);
  return game.legalMoves().some((move) => {
    if (move.kind === 'end-turn') return false;
    const copy = game.copy();
    copy.play(move);
    return canWin(copy, met);
  });
}

/** A few cards and minions against a low hero. No Shield Block: an exhaustive search would see the card that it draws. */
export function smallPosition(random: Random) {
  const hero = random.pick(hearthstone.container.getAll(HERO));
  const cards = hero.cardNames().filter((name) => name !== 'shield-block');
  const several = <Item>(most: number, make: () => Item) =>
    Array.from({ length: random.between(0, most) }, make);
  const minion = () => ({
    name: random.pick(MINION_NAMES),
    ...(random.between(0, 3) === 0 && { health: 1 }),
    readiness: random.between(0, 5) === 0 ? Readiness.Sleeping : Readiness.Ready,
  });
  return scene(
    {
      hero: hero.name,
      mana: random.between(1, 8),
      hand: several(3, () => random.pick(cards)),
      field: several(3, minion),
    },
    { health: random.between(1, 7), armour: random.between(0, 1), field: several(3, minion) },
    random.pick([[], [], ['original'], ['no-strike-back']]),
  );
}
