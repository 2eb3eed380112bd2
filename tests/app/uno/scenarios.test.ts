import { expect, test } from '@jest/globals';
import * as v from 'valibot';
import { MAX_COUNT } from '../../../src/app/core/files/FileFormats.js';
import { GAME_FORMAT, type GameFormat } from '../../../src/app/core/files/GameFormat.js';
import { Random } from '../../../src/model/core/Random.js';
import { Phase } from '../../../src/model/uno/Phase.js';
import type { UnoTypes } from '../../../src/model/uno/UnoTypes.js';
import { games, uno, usualSettings } from '../../model/uno/scene.js';

const format = uno.get(GAME_FORMAT) as GameFormat<UnoTypes>;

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
  return JSON.parse(JSON.stringify(position));
}

test('whatever follows a scenario that was accepted can be saved and read back', () => {
  let accepted = 0;
  for (let seed = 0; seed < 400; seed++) {
    const random = Random.fromSeed(seed);
    const { success, output: scenario } = v.safeParse(format.scenario, anyPosition(random));
    if (!success) continue;
    accepted++;
    const setup = {
      seed,
      seats: scenario.players.length,
      rules: random.pick(MIXES),
      settings: usualSettings,
    };
    const game = games.create(structuredClone({ ...setup, scenario }));
    v.parse(format.snapshot, game.snapshot());
    game.start();
    for (let moves = 0; moves < 12; moves++) {
      v.parse(format.snapshot, game.snapshot());
      if (game.result() !== null) break;
      game.play(random.pick(game.legalMoves()));
    }
  }
  expect(accepted).toBeGreaterThan(100);
});
