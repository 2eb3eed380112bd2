import { unoLauncher } from '../../../../src/app/uno/unoLauncher.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { Colour } from '../../../../src/model/uno/cards/Colour.js';
import { BOX, type CardName, faceOf, FACES } from '../../../../src/model/uno/cards/faces.js';
import { boxName } from '../../../../src/model/uno/full/box.js';
import type { Move } from '../../../../src/model/uno/full/Move.js';
import { Phase } from '../../../../src/model/uno/full/Phase.js';
import { placedCards } from '../../../../src/model/uno/full/Scenario.js';
import type { UnoTypes } from '../../../../src/model/uno/full/UnoTypes.js';
import type { GameUnderTest } from '../../../support/gameContract.js';

const SORTED_BOX = BOX.toSorted().join();

/** What the shared suite needs to know of UNO. */
export const unoUnderTest: Omit<GameUnderTest<UnoTypes>, 'setups'> = {
  launcher: unoLauncher,

  tryMoves: ({ players }, random) => {
    const names = ['red 10', 'red wild', ...players.flatMap(({ hand }) => hand.slice(-4))];
    const plays = names.map((name): Move => ({
      kind: 'play',
      card: name as CardName,
      colour: random.pick([null, null, Colour.Red]),
      target: random.pick([null, null, null, 0, 1, 10]),
      callsUno: random.pick([false, false, true]),
    }));
    const others = (['draw', 'pass', 'catch', 'challenge'] as const).map((kind): Move => ({ kind }));
    return [...plays, ...others, { kind: 'name-colour', colour: Colour.Blue }];
  },

  // Plain checks: this runs after every move, and `expect` is slow.
  checkInvariants: (snapshot) => {
    const { players, drawPile, discardPile, phase } = snapshot;
    if (placedCards(snapshot).sort().join() !== SORTED_BOX) throw new Error('These are not the 108 cards');
    const offPile = [...players.flatMap(({ hand }) => hand), ...drawPile];
    if (offPile.some((name) => boxName(name) !== name)) throw new Error('A wild card has kept its colour');
    const hasColour = faceOf(itemAt(discardPile, 0)).colour !== null;
    if (hasColour === (phase === Phase.FirstColour)) throw new Error('The top card has no colour');
  },

  changeSecrets: (snapshot, audience, random) => {
    const hidden = snapshot.players.flatMap(({ hand }, seat) => (seat === audience ? [] : hand));
    const pool = random.shuffle([...hidden, ...snapshot.drawPile]);
    const players = snapshot.players.map((player, seat) =>
      seat === audience ? player : { ...player, hand: pool.splice(0, player.hand.length) },
    );
    return { ...snapshot, players, drawPile: pool, random: random.state() };
  },

  // Twins make a search for hidden names useless, so this lists the events that may name a card.
  checkEvent: (event, audience) => {
    const isFaceUp = ['round-started', 'card-played', 'card-taken-back'].includes(event.kind);
    const isOwnDraw = event.kind === 'cards-seen' && event.seat === audience;
    const isShown = event.kind === 'hand-shown' && event.onlyFor === audience;
    const namesCard = Object.values(event)
      .flat()
      .some((value) => typeof value === 'string' && FACES.has(value as CardName));
    if (namesCard && !isFaceUp && !isOwnDraw && !isShown)
      throw new Error(`${JSON.stringify(event)} is told to ${String(audience)}`);
  },
};
