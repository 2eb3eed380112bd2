import { describe, expect, test } from '@jest/globals';
import { Phase } from '../../../../src/model/pookemon/full/Phase.js';
import { unknownCards } from '../../../../src/model/pookemon/full/Scenario.js';
import { attack, endTurn, fire, place, scene } from './scene.js';

const three = [fire(), fire(), fire()];

describe('drawing', () => {
  test('a turn starts by drawing until the hand holds 5, from the top of the deck', () => {
    const deck = [{ name: 'Mew' }, { name: 'Abo' }, { name: 'Onix' }];
    const { view, side } = scene({ field: three, hand: unknownCards(3), deck }, { field: three });
    expect(
      view()
        .hand.slice(3)
        .map(({ name }) => name),
    ).toEqual(['Mew', 'Abo']);
    expect(side(0)).toMatchObject({ handSize: 5, deckSize: 1 });
  });

  test('drawing stops when the deck is empty', () => {
    const { side } = scene({ field: three, deck: unknownCards(2) }, { field: three });
    expect(side(0)).toMatchObject({ handSize: 2, deckSize: 0 });
  });

  test('a full hand draws nothing, and nothing is announced', () => {
    const { side, events } = scene(
      { field: three, hand: unknownCards(5), deck: unknownCards(2) },
      { field: three },
    );
    expect(side(0)).toMatchObject({ handSize: 5, deckSize: 2 });
    expect(events.map(({ kind }) => kind)).toEqual(['turn-started']);
  });
});

describe('placing', () => {
  const mine = {
    field: [null, fire({ name: 'Goupix' }), null],
    hand: [{ name: 'Mew' }, { name: 'Abo' }, { name: 'Onix' }],
  };

  test('every empty slot must be filled before anything else', () => {
    const { game, play, field } = scene(mine, { field: three });
    play(place('Onix'));
    expect(game.play(attack(1, 0))).toEqual({ kind: 'must-place' });
    expect(game.play(endTurn)).toEqual({ kind: 'must-place' });
    play(place('Mew'));
    expect(field(0)).toEqual(['Onix', 'Goupix', 'Mew']);
  });

  test('each phase accepts its own moves: the same attack is refused, then accepted', () => {
    const { game, view, play } = scene(mine, { field: three });
    expect(view().phase).toEqual(Phase.Placement);
    expect(game.play(attack(1, 0))).toEqual({ kind: 'must-place' });
    play(place('Mew'), place('Abo'));
    expect(view().phase).toEqual(Phase.Attack);
    expect(game.play(attack(1, 0))).toBeNull();
    expect(game.play(place('Onix'))).toEqual({ kind: 'placement-over' });
  });

  test('placing stops when the hand is empty', () => {
    const { view, play, field } = scene({ hand: [{ name: 'Mew' }] }, { field: three });
    play(place('Mew'));
    expect(view().phase).toEqual(Phase.Attack);
    expect(field(0)).toEqual(['Mew', null, null]);
  });

  test('only a card of the hand can be placed', () => {
    const { game } = scene(mine, { field: three, hand: [{ name: 'Rattata' }] });
    expect(game.play(place('Rattata'))).toEqual({ kind: 'not-in-hand', name: 'Rattata' });
  });

  test("an emptied slot keeps its position, and stays empty until its owner's next placement", () => {
    const theirs = {
      field: [fire({ name: 'Abra' }), fire({ health: 10 }), fire({ name: 'Stari' })],
      hand: [{ name: 'Mew' }],
    };
    const { play, field } = scene({ field: three }, theirs);
    play(attack(0, 1));
    expect(field(1)).toEqual(['Abra', null, 'Stari']);
    play(endTurn, place('Mew'));
    expect(field(1)).toEqual(['Abra', 'Mew', 'Stari']);
  });
});

describe('attacking', () => {
  test('each Pokémon attacks once, in any order, and then the turn ends by itself', () => {
    const { game, view, play } = scene({ field: [fire(), fire(), fire({ name: 'Mew' })] }, { field: three });
    play(attack(2, 0));
    expect(game.play(attack(2, 1))).toEqual({ kind: 'already-attacked', name: 'Mew' });
    play(attack(0, 0), attack(1, 0));
    expect(view()).toMatchObject({ turn: 2, seatToAct: 1 });
  });

  test('a Pokémon attacks again on its next turn', () => {
    const { play, health } = scene({ field: [fire()] }, { field: [fire()] });
    play(attack(0, 0), endTurn, attack(0, 0));
    expect(health(1)[0]).toBe(160);
  });

  test('a Pokémon that was just placed may attack', () => {
    const { play, health } = scene({ hand: [fire({ name: 'Mew' })] }, { field: [fire()] });
    play(place('Mew'), attack(0, 0));
    expect(health(1)[0]).toBe(180);
  });

  test('a player may end the turn early', () => {
    const { view, play, health } = scene({ field: three }, { field: three });
    play(endTurn);
    expect(view().turn).toBe(2);
    expect(view().seatToAct).toBe(1);
    expect(health(1)).toEqual([200, 200, 200]);
  });

  test.each([1, 3, -1, 0.5])('slot %d, empty or missing, can neither attack nor be attacked', (slot) => {
    const { game } = scene({ field: [fire()] }, { field: [fire()] });
    expect(game.play(attack(slot, 0))).toEqual({ kind: 'no-attacker', slot });
    expect(game.play(attack(0, slot))).toEqual({ kind: 'no-target', slot });
  });

  test('an empty field neither ends nor hangs the game: the turn ends, and its owner places again', () => {
    const { game, view, play } = scene(
      { field: three },
      { field: [fire({ health: 10 })], deck: unknownCards(1) },
    );
    play(attack(0, 0));
    expect(game.result()).toBeNull();
    expect(view()).toMatchObject({ turn: 2, seatToAct: 1, phase: Phase.Placement });
  });
});

test('observers are told each step of a turn, in order', () => {
  const theirs = { field: [fire({ name: 'Abo', health: 20 }), fire()] };
  const { play, events } = scene({ field: [fire()], deck: [fire({ name: 'Mew' })] }, theirs);
  play(place('Mew'), attack(1, 0), endTurn);
  expect(events).toEqual([
    { kind: 'turn-started', seat: 0, turn: 1 },
    { kind: 'cards-drawn', seat: 0, count: 1 },
    { kind: 'placed', seat: 0, name: 'Mew', slot: 1 },
    {
      kind: 'attacked',
      seat: 0,
      attacker: 'Mew',
      target: 'Abo',
      matchup: 'neutral',
      damage: 20,
      healthLeft: 0,
    },
    { kind: 'eliminated', seat: 1, name: 'Abo' },
    { kind: 'attacks-passed', seat: 0 },
    { kind: 'turn-started', seat: 1, turn: 2 },
  ]);
});
