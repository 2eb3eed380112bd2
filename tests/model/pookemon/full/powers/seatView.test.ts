import { expect, test } from '@jest/globals';
import { Random } from '../../../../../src/model/core/Random.js';
import { newGame } from '../scene.js';
import { card, duel, holding, pick, use } from './powerScene.js';

const names = (cards: readonly ({ name: string } | null)[] = []) => cards.map((each) => each?.name);

test('a game has powers if any may be dealt, or if an ally holds one', () => {
  const games = [
    newGame(1),
    newGame(1, {}, { rules: ['phase2'] }),
    duel([card('Mew'), card('Paras', holding('fear'))]),
  ];
  expect(games.map(({ view }) => view().hasPowers)).toEqual([false, true, true]);
});

test('an empty slot, and a Pokémon with no power, ask nothing', () => {
  const { view } = duel([card('Mew'), card('Paras', holding('fear'))]);
  expect([0, 1, 2].map((slot) => view().choicesOf(slot).length)).toEqual([0, 1, 0]);
  expect(() => view().ally(2)).toThrow('Slot 2 is empty');
});

test('the opponent sees what a power may pick on the field, but not in a hand', () => {
  const { view } = duel({
    field: [card('Mew', holding('fear')), holding('manipulation'), {}],
    hand: [card('Abra')],
  });
  expect([0, 1].map((slot) => names(view(1).choicesOf(slot)[0]?.cards))).toEqual([
    ['Onix', 'Abo', undefined],
    [],
  ]);
});

test('a strategy that sorts the fields of its view moves no Pokémon', () => {
  const table = duel([card('Mew'), card('Paras')]);
  for (const field of [table.view().allies, table.view().enemies]) (field as unknown[]).reverse();
  expect(table.field(0)[0]).toBe('Mew');
  expect(table.field(1)[0]).toBe('Onix');
});

test('an imagined game holds no real deck, but for its own while Triche shows it', () => {
  const table = duel(
    {
      field: [card('Mew', holding('cheat')), {}, {}],
      hand: [card('Abra'), {}, {}, {}, {}],
      deck: [card('Draco'), card('Stari')],
    },
    { field: [card('Onix')], deck: [card('Tauros')] },
  );
  const knownDecks = (seat: number) => {
    const { players } = table.view(seat).imagine(Random.fromSeed(1)).snapshot();
    return players.map(({ deck }, owner) => names(deck).sort().join() === table.deck(owner)?.sort().join());
  };
  expect(knownDecks(0)).toEqual([false, false]);
  table.play(use(0, 'Abra'), pick(null));
  expect(knownDecks(0)).toEqual([true, false]);
  expect(knownDecks(1)).toEqual([false, false]);
});
