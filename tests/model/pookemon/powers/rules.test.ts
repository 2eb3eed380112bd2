import { describe, expect, test } from '@jest/globals';
import { EagerStrategy } from '../../../../src/model/pookemon/powers/strategies/EagerStrategy.js';
import { Chance } from '../../../../src/model/core/Chance.js';
import type { Pokemon } from '../../../../src/model/pookemon/cards/Pokemon.js';
import { RandomPokemonFactory } from '../../../../src/model/pookemon/cards/RandomPokemonFactory.js';
import { BerserkPower } from '../../../../src/model/pookemon/powers/first/BerserkPower.js';
import { FIRST_POWERS } from '../../../../src/model/pookemon/powers/first/firstPowers.js';
import { KamikazePower } from '../../../../src/model/pookemon/powers/first/KamikazePower.js';
import { PoisoningPower } from '../../../../src/model/pookemon/powers/first/PoisoningPower.js';
import { ResistancePower } from '../../../../src/model/pookemon/powers/first/ResistancePower.js';
import { SimpleHealPower } from '../../../../src/model/pookemon/powers/first/SimpleHealPower.js';
import { PoweredDealer } from '../../../../src/model/pookemon/powers/PoweredDealer.js';
import { card, STRONG } from '../cards/card.js';
import { duel } from './duel.js';

test('each power goes to a different Pokémon, drawn among both decks, for as many as fit', () => {
  const holders = (deckSize: number, seed: number) => {
    const chance = Chance.fromSeed(seed);
    const board = new PoweredDealer(new RandomPokemonFactory(chance), chance, FIRST_POWERS, deckSize).deal();
    return [0, 1].map((seat) =>
      board.ledger.fightersOf(board.player(seat).deck.cards).flatMap(({ held }) => held?.power.name ?? []),
    );
  };
  expect(holders(20, 1).flat().toSorted()).toEqual(FIRST_POWERS.map((power) => power.name).toSorted());
  expect(holders(20, 1)).not.toEqual(holders(20, 2));
  expect(new Set(holders(2, 1).flat()).size).toBe(5);
});

test('powers come after the placement', () => {
  const { game, use } = duel({ Mew: new ResistancePower() }, { field: [card('Mew')], hand: [card('Abo')] });
  expect(() => {
    use('Mew');
  }).toThrow('NotNow');
  expect(game.usableSlots()).toEqual([]);
  game.place(0);
  expect(game.usableSlots()).toEqual([0]);
});

test('the first attack closes the powers', () => {
  const { use, hit } = duel({ Mew: new ResistancePower() });
  hit('Abo', 'Onix');
  expect(() => {
    use('Mew');
  }).toThrow('NotNow');
});

test('a Pokémon that used its power can still attack, and the use is announced', () => {
  const { use, hit, events } = duel({ Mew: new ResistancePower() });
  use('Mew', 'Abo');
  expect(events.at(-1)).toEqual({
    kind: 'power-used',
    seat: 0,
    user: 'Mew',
    power: 'resistance',
    targets: ['Abo'],
  });
  expect(hit('Mew', 'Onix')).toBe(20);
});

test('a single-use power is spent for good', () => {
  const { game, use, skipTo } = duel({ Mew: new ResistancePower() });
  use('Mew', 'Abo');
  skipTo(3);
  expect(() => {
    use('Mew');
  }).toThrow('Spent');
  expect(game.notesOn(card('Mew'))).toEqual({
    element: STRONG,
    power: 'resistance',
    isSpent: true,
    effects: [],
  });
  expect(game.notesOn(card('Abo'))).toEqual({
    element: STRONG,
    power: null,
    isSpent: false,
    effects: ['resistance'],
  });
});

test('any other is used once a turn', () => {
  const { game, use, skipTo } = duel({ Mew: new SimpleHealPower() });
  use('Mew', 'Abo');
  expect(() => {
    use('Mew');
  }).toThrow('Resting');
  skipTo(3);
  expect(game.usableSlots()).toEqual([0]);
});

test('an empty slot, or a Pokémon with no power, has none to use', () => {
  const { use } = duel({ Mew: new ResistancePower() });
  expect(() => {
    use('Nobody');
  }).toThrow('NoUser');
  expect(() => {
    use('Abo');
  }).toThrow('NoPower');
});

test('a power with no target is refused', () => {
  const { use } = duel({ Mew: new SimpleHealPower(), Abo: new PoisoningPower() }, undefined, {
    hand: [card('Onix')],
  });
  expect(() => {
    use('Abo');
  }).toThrow('NoTarget');
});

test('a power waits for its pick, and nothing else is accepted until then', () => {
  const { game, use, hit } = duel({ Mew: new PoisoningPower() });
  expect(() => {
    game.pick(0);
  }).toThrow('NothingToPick');
  use('Mew');
  expect(game.choice()).toMatchObject({ power: 'poisoning', zone: 'enemies', canStop: false });
  expect(() => hit('Abo', 'Onix')).toThrow('NoMoveExpected');
  expect(() => {
    game.pick(2);
  }).toThrow('WrongPick');
  expect(() => {
    game.stopPicking();
  }).toThrow('MustPick');
});

test('a power that is cancelled is not spent', () => {
  const { game, use } = duel({ Mew: new PoisoningPower() });
  use('Mew');
  game.cancelPower();
  expect(game.choice()).toBeNull();
  expect(game.usableSlots()).toEqual([0]);
  expect(() => {
    game.pick(0);
  }).toThrow('NothingToPick');
});

test('the same effect twice stacks', () => {
  const { use, hit, skipTo } = duel({ Mew: new ResistancePower(), Abo: new ResistancePower() }, undefined, {
    field: [card('Onix', { attack: 30 })],
  });
  use('Mew', 'Abo');
  use('Abo', 'Abo');
  skipTo(2);
  expect(hit('Onix', 'Abo')).toBe(10);
});

test('an effect that ends leaves the others in force', () => {
  const { game, use, skipTo } = duel({ Mew: new BerserkPower(), Abo: new ResistancePower() });
  use('Mew', 'Abo');
  use('Abo', 'Abo');
  expect(game.notesOn(card('Abo')).effects).toEqual(['berserk', 'resistance']);
  skipTo(2);
  expect(game.notesOn(card('Abo')).effects).toEqual(['resistance']);
});

describe('the computer', () => {
  test('uses a power on the highest attack, then attacks', () => {
    const { computerPlays, health } = duel(
      { Mew: new BerserkPower() },
      { field: [card('Mew'), card('Abo', { attack: 40 })] },
      { field: [card('Onix')] },
    );
    expect(computerPlays()).toEqual(['berserk Abo']);
    expect(health('Onix')).toBe(100);
  });

  test('heals only the wounded, and once a turn', () => {
    expect(duel({ Mew: new SimpleHealPower() }).computerPlays()).toEqual([]);
    const mine = { field: [card('Mew', { attack: 40 }), card('Abo', { health: 50 })] };
    expect(duel({ Mew: new SimpleHealPower() }, mine).computerPlays()).toEqual(['simple-heal Abo']);
  });

  test('sacrifices a Pokémon only for a healthier one, and never its last', () => {
    const plays = (...field: Pokemon[]) => duel({ Mew: new KamikazePower() }, { field }).computerPlays();
    expect(plays(card('Mew'), card('Abo'))).toEqual([]);
    expect(plays(card('Mew', { health: 50 }))).toEqual([]);
    expect(plays(card('Mew', { health: 50 }), card('Abo'))).toEqual(['kamikaze Onix']);
  });

  test('ends its turn when no power helps and there is nobody to attack', () => {
    const { computerPlays, events } = duel({ Mew: new SimpleHealPower() }, undefined, {
      hand: [card('Onix')],
    });
    computerPlays();
    expect(events).toContainEqual({ kind: 'attacks-passed', seat: 0 });
  });
});

test('when no power helps and it cannot stop, the computer picks the strongest of all', () => {
  const options = [10, 30, 20].map((attack, position) => ({
    position,
    pokemon: card('Mew', { attack }),
    helps: false,
  }));
  expect(new EagerStrategy().choosePick(options, false)?.position).toBe(1);
  expect(new EagerStrategy().choosePick(options, true)).toBeNull();
});
