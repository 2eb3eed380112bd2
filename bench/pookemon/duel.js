// Phase 1 of POOkemon as a game of boardgame.io: one move for each placement and each attack.

/** @typedef {{ name: string, health: number, attack: number, element: number }} Card */
/** @typedef {{ deck: Card[], hand: Card[], field: (Card | null)[], discard: Card[] }} Player */
/** @typedef {{ first: number, hasAttacked: boolean[], players: [Player, Player] }} Board */
/** @typedef {{ currentPlayer: string, playOrderPos: number, phase: string, turn: number, gameover?: object }} Flow */
/** @typedef {{ G: Board, ctx: Flow }} State */
/** @typedef {{ Die: (faces: number) => number, Shuffle: (items: string[]) => string[] }} Dice */

const INVALID_MOVE = 'INVALID_MOVE';
const HAND_SIZE = 5;
const NAMES = Array.from({ length: 151 }, (_, index) => `Pokémon ${index + 1}`);

/** @type {(attacker: Card, target: Card) => boolean} */
export const beats = (attacker, target) => (attacker.element + 1) % 4 === target.element;

/** @type {(player: Player) => boolean} */
export const mustPlace = ({ hand, field }) => hand.length > 0 && field.includes(null);

/** @type {(state: State) => [mine: Player, theirs: Player]} */
export const sides = ({ G, ctx }) => (ctx.currentPlayer === '0' ? G.players : [G.players[1], G.players[0]]);

/** @type {(state: State) => number} */
export const nextAttacker = (state) =>
  sides(state)[0].field.findIndex((card, slot) => card !== null && !state.G.hasAttacked[slot]);

/** @type {(player: Player) => boolean} */
const isBeaten = ({ deck, hand, field }) => deck.length + hand.length === 0 && !field.some(Boolean);

/** @type {(context: { random: Dice }) => Board} */
const setup = ({ random }) => {
  const cards = random
    .Shuffle(NAMES)
    .slice(0, 41)
    .map((name) => ({
      name,
      health: 90 + 10 * random.Die(11),
      attack: 10 * random.Die(4),
      element: random.Die(4) - 1,
    }));
  /** @type {(deck: Card[]) => Player} */
  const seat = (deck) => ({ deck, hand: deck.splice(0, HAND_SIZE), field: [null, null, null], discard: [] });
  const first = random.Die(2) - 1;
  const cut = 20 + first;
  return { first, hasAttacked: [], players: [seat(cards.slice(0, cut)), seat(cards.slice(cut))] };
};

/** @type {(state: State, index: number) => string | undefined} */
const place = (state, index) => {
  const [mine] = sides(state);
  const card = mine.hand[index];
  if (!mustPlace(mine) || !card) return INVALID_MOVE;
  mine.hand.splice(index, 1);
  mine.field[mine.field.indexOf(null)] = card;
  return undefined;
};

/** @type {(state: State, slot: number, targetSlot: number) => string | undefined} */
const attack = (state, slot, targetSlot) => {
  const [mine, theirs] = sides(state);
  const attacker = mine.field[slot];
  const target = theirs.field[targetSlot];
  if (mustPlace(mine) || !attacker || !target || state.G.hasAttacked[slot]) return INVALID_MOVE;
  state.G.hasAttacked[slot] = true;
  const bonus = beats(attacker, target) ? 10 : beats(target, attacker) ? -10 : 0;
  target.health = Math.max(0, target.health - attacker.attack - bonus);
  if (target.health > 0) return undefined;
  theirs.discard.push(target);
  theirs.field[targetSlot] = null;
  return undefined;
};

/** @type {(state: State) => void} */
const startTurn = (state) => {
  const [{ hand, deck }] = sides(state);
  if (hand.length < HAND_SIZE) hand.push(...deck.splice(0, HAND_SIZE - hand.length));
  state.G.hasAttacked = [false, false, false];
};

/** @type {(state: State) => boolean} */
const isTurnOver = (state) => {
  const [mine, theirs] = sides(state);
  return !mustPlace(mine) && (nextAttacker(state) === -1 || !theirs.field.some(Boolean));
};

/** @type {Record<'first' | 'next', (state: State) => number>} */
const order = { first: ({ G }) => G.first, next: ({ ctx }) => 1 - ctx.playOrderPos };

export const duel = {
  setup,
  phases: {
    opening: {
      start: true,
      next: 'battle',
      moves: { place },
      turn: { order, minMoves: 3, maxMoves: 3 },
      /** @type {(state: State) => boolean} */
      endIf: ({ G }) => !G.players.some(mustPlace),
    },
    battle: { moves: { place, attack }, turn: { order, onBegin: startTurn, endIf: isTurnOver } },
  },
  /** @type {(state: State) => object | undefined} */
  endIf: ({ G }) => (G.players.some(isBeaten) ? { loser: G.players.findIndex(isBeaten) } : undefined),
};
