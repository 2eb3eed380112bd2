import { describe, expect, test } from '@jest/globals';
import { Chance } from '../../../../src/model/core/Chance.js';
import { PhaseName } from '../../../../src/model/pookemon/phases/PhaseName.js';
import { Field } from '../../../../src/model/pookemon/table/Field.js';
import { Player } from '../../../../src/model/pookemon/table/Player.js';
import { card, cards, names, WEAK } from '../cards/card.js';
import { fullField } from '../table/seated.js';
import { refusalOf, scene } from './scene.js';

describe('drawing and placing', () => {
  test('a turn starts by filling the hand', () => {
    const { board } = scene({ field: fullField('F'), hand: cards('H', 1), deck: cards('D', 9) });
    expect(board.active.hand.size).toEqual(Player.HAND_SIZE);
    expect(board.active.deck.size).toEqual(10 - Player.HAND_SIZE);
  });

  test('the chosen card goes on the first empty slot', () => {
    const { game, board } = scene({ field: [card('Mew')], hand: cards('H', 2) });
    game.place(1);
    expect(board.active.field.at(1)?.name).toBe('H2');
  });

  test('only a card of the hand can be placed', () => {
    const { game } = scene({ hand: cards('H', 1) });
    expect(() => {
      game.place(1);
    }).toThrow('NotInHand');
  });

  test('each phase accepts its own moves: the same attack is refused, then accepted', () => {
    const { game } = scene({ field: cards('F', Field.SLOTS - 1), hand: cards('H', 2) });
    expect(() => {
      game.attack(0, 0);
    }).toThrow('MustPlace');
    expect(() => {
      game.endTurn();
    }).toThrow('MustPlace');
    game.place(0);
    expect(
      refusalOf(() => {
        game.attack(0, 0);
      }),
    ).toBeNull();
    expect(() => {
      game.place(0);
    }).toThrow('PlacementOver');
  });

  test('placing stops when the hand is empty, and a Pokémon that was just placed may attack', () => {
    const { game, board } = scene({ hand: cards('H', 1) });
    game.place(0);
    game.attack(0, 1);
    expect(board.player(1).field.at(1)?.health).toBe(180);
  });
});

describe('attacking', () => {
  test('each Pokémon attacks once, in any order, and then the turn ends by itself', () => {
    const { game, board } = scene({ field: cards('F', 2) });
    game.attack(1, 0);
    expect(() => {
      game.attack(1, 1);
    }).toThrow('CannotAttack');
    game.attack(0, 0);
    expect(board.turn).toBe(2);
    expect(game.activeSeat).toBe(1);
  });

  test('a player may end the turn early', () => {
    const { game, events } = scene({ field: cards('F', 2) });
    game.endTurn();
    expect(events.slice(1)).toEqual([
      { kind: 'attacks-passed', seat: 0 },
      { kind: 'turn-started', seat: 1, turn: 2 },
    ]);
  });

  test.each([2, 99, -1])('slot %d, empty or missing, can neither attack nor be attacked', (slot) => {
    const { game } = scene({ field: cards('F', 2) });
    expect(() => {
      game.attack(slot, 0);
    }).toThrow('NoAttacker');
    expect(() => {
      game.attack(0, slot);
    }).toThrow('NoTarget');
  });

  test('an empty field does not lose: the turn ends, and its owner places again', () => {
    const { game } = scene(
      { field: cards('F', 2) },
      { field: [card('Abo', { health: 10 })], deck: cards('D', 1) },
    );
    game.attack(0, 0);
    expect(game.activeSeat).toBe(1);
    expect(PhaseName[game.phaseName]).toBe('Placement');
  });

  test('a strategy is offered the Pokémon that can still attack, then their targets', () => {
    const { game, events } = scene(
      { field: cards('F', 3) },
      { field: [null, card('Abo', { element: WEAK })] },
    );
    const offered: unknown[] = [];
    game.attack(0, 1);
    game.playWith({
      chooseCard: () => 0,
      chooseAttacker: (attackers) => offered.push(names(attackers)), // That is 1: the second.
      chooseTarget: (targets) => {
        offered.push(targets);
        return Chance.fromSeed(1).pick(targets);
      },
    });
    expect(offered).toEqual([['F2', 'F3'], [{ slot: 1, health: 170, matchup: 'advantage' }]]);
    expect(events.at(-1)).toMatchObject({ attacker: 'F3', target: 'Abo' });
  });
});
