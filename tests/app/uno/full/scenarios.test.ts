import { expect, test } from '@jest/globals';
import { MAX_COUNT } from '../../../../src/storage/core/FileFormats.js';
import type { Random } from '../../../../src/model/core/Random.js';
import { Phase } from '../../../../src/model/uno/full/Phase.js';
import type { UnoTypes } from '../../../../src/model/uno/full/UnoTypes.js';
import { uno, usualSettings } from '../../../model/uno/full/scene.js';
import { playAnyScenario } from '../../../support/playAnyScenario.js';

const CARDS = ['red 0', 'red 7', 'red 5', 'red +2', 'blue +2', 'red skip', 'red reverse', 'wild', '+4'];
const MIXES = [
  ['one-round'],
  ['stacking', 'jump-in', 'seven-zero', 'official'],
  ['one-round', 'free-pass', 'stacking', 'forced-play'],
  ['draw-until-playable', 'no-bluff', 'jump-in'],
];

/** A position that is often odd, and often at a limit of the format. Each key may be left out. */
function anyPosition(random: Random): unknown {
  const maybe = <Value>(...values: Value[]) => (random.between(0, 1) === 0 ? random.pick(values) : undefined);
  const cards = (most: number) => Array.from({ length: random.between(1, most) }, () => random.pick(CARDS));
  const seats = random.pick([2, 2, 3, 10]);
  const seat = () => maybe(0, 1, seats - 1);
  const count = () => maybe(0, 1, 499, 1_000_000, MAX_COUNT);
  const phase = maybe(...Object.values(Phase), Phase.Answer, Phase.Answer);
  const card = random.pick(CARDS);
  const pending = {
    card,
    colour: card.includes(' ') ? undefined : 'green',
    target: maybe(0, 1),
    cardsLeft: maybe(1, 2, 108),
    extraDraws: maybe(0, 2, 50, 108),
    catchersLeft: maybe(0, 1, seats - 1),
  };
  // One position in four has every card in a hand, and so nothing to draw.
  const isDry = random.between(0, 3) === 0;
  const hasPending = phase === Phase.Catch || phase === Phase.JumpIn || phase === Phase.Answer;
  const handOf = (index: number) =>
    isDry ? (index === 1 ? 108 - seats - Number(hasPending) : 1) : maybe<unknown>(0, 1, 2, cards(2));
  const position = {
    phase,
    turn: count(),
    activeSeat: seat(),
    direction: maybe(1, -1),
    firstDealer: seat(),
    idlePasses: maybe(0, seats - 1, 9, 10),
    players: Array.from({ length: seats }, (_, index) => ({ hand: handOf(index) })),
    discardPile: maybe(['wild'], ['+4'], ['red wild', 'wild'], ['red 5'], ['red 1', 'blue +4']),
    drawPile: isDry ? undefined : maybe(cards(3)),
    rounds: maybe([{ winner: seat() ?? null, points: count() ?? 0 }]),
    pending: hasPending ? pending : undefined,
  };
  return position;
}

test('whatever follows a scenario that was accepted can be saved and read back', () => {
  const accepted = playAnyScenario<UnoTypes>(uno, anyPosition, (random) => ({
    rules: random.pick(MIXES),
    settings: usualSettings,
  }));
  expect(accepted).toBeGreaterThan(100);
});
