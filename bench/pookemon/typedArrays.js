// The ceiling: classic against classic in Phase 1, with no object, no event and no check of a move.
// Classic places in hand order, so a hand and its deck are one queue of cards. Side 0 goes first.
import { timePeer } from './timePeer.js';

const GAMES = 300_000;
const FIRST_DECK = 20;
const CARDS = 41;

/** The health of an empty slot: so high that any Pokémon is a better target. */
const EMPTY = 1 << 20;

// By (the target's element - the attacker's) mod 4: each element beats the next.
const BONUS = Int32Array.of(0, 10, 0, -10);
const RANK_PENALTY = Int32Array.of(1024, 0, 1024, 1024);

// By slot: 0 to 2 for side 0, then 3 to 5.
const health = new Int32Array(6);
const attack = new Int32Array(6);
const element = new Int32Array(6);

// By side.
const inReserve = new Int32Array(2);
const alive = new Int32Array(2);

const generator = Int32Array.of(0x2545f491);

/** @type {(array: Int32Array, index: number) => number} */
const at = (array, index) => array[index] ?? 0;

/**
 * An integer from 0 to `count - 1`, by a xorshift generator.
 * @type {(count: number) => number}
 */
const below = (count) => {
  let state = at(generator, 0);
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  generator[0] = state;
  return ((state >>> 16) * count) >>> 16;
};

/**
 * A card is drawn only when it is placed, since nobody looks at it before.
 * @type {(slot: number, side: number) => void}
 */
const place = (slot, side) => {
  inReserve[side] = at(inReserve, side) - 1;
  health[slot] = 100 + 10 * below(11);
  attack[slot] = 10 + 10 * below(4);
  element[slot] = below(4);
};

/**
 * The advantage first, then the least health, then chance. -1 if the field is empty.
 * @type {(own: number, firstSlot: number) => number}
 */
const chooseTarget = (own, firstSlot) => {
  let target = -1;
  let bestRank = EMPTY - 1;
  let ties = 0;
  for (let slot = firstSlot; slot < firstSlot + 3; slot++) {
    const rank = at(health, slot) + at(RANK_PENALTY, (at(element, slot) - own) & 3);
    if (rank < bestRank) {
      bestRank = rank;
      ties = 1;
      target = slot;
    } else if (rank === bestRank && below(++ties) === 0) {
      target = slot;
    }
  }
  return target;
};

/** @type {(side: number) => void} */
const playTurn = (side) => {
  const foe = 1 - side;
  for (let slot = 3 * side; slot < 3 * side + 3; slot++) {
    if (at(health, slot) === EMPTY) {
      if (at(inReserve, side) === 0) continue;
      place(slot, side);
    }
    const own = at(element, slot);
    const target = chooseTarget(own, 3 * foe);
    if (target === -1) continue;
    const left = at(health, target) - at(attack, slot) - at(BONUS, (at(element, target) - own) & 3);
    health[target] = left > 0 ? left : EMPTY;
    if (left <= 0) alive[foe] = at(alive, foe) - 1;
  }
};

/** @type {() => number} */
const playGame = () => {
  alive[0] = inReserve[0] = FIRST_DECK;
  alive[1] = inReserve[1] = CARDS - FIRST_DECK;
  for (let slot = 0; slot < 6; slot++) place(slot, slot < 3 ? 0 : 1);
  let turns = 0;
  // A Pokémon that cannot hurt another has the disadvantage, and is hurt by it: so every game ends.
  while (at(alive, 0) > 0 && at(alive, 1) > 0) playTurn(turns++ & 1);
  return turns;
};

timePeer(playGame, GAMES);
