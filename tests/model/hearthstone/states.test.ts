import { describe, expect, test } from '@jest/globals';
import { Chance } from '../../../src/model/core/Chance.js';
import { Mage } from '../../../src/model/hearthstone/heroes/Mage.js';
import { Minion } from '../../../src/model/hearthstone/minions/Minion.js';
import { MinionStates } from '../../../src/model/hearthstone/minions/MinionStates.js';
import { Board } from '../../../src/model/hearthstone/players/Board.js';
import type { BoardEvent } from '../../../src/model/hearthstone/players/BoardEvent.js';
import { Player } from '../../../src/model/hearthstone/players/Player.js';
import { PlayerStates } from '../../../src/model/hearthstone/players/PlayerStates.js';
import { PrintedTraits } from '../../../src/model/hearthstone/traits/PrintedTraits.js';

describe("a minion's state", () => {
  const states = new MinionStates();

  test.each([
    ['sleeping', 'ready', 'sleeping'],
    ['ready', 'ready', 'exhausted'],
    ['exhausted', 'ready', 'exhausted'],
  ] as const)('%s becomes %s when a turn starts, and %s on an attack', (name, afterStart, afterAttack) => {
    expect(states[name].startTurn().readiness).toBe(afterStart);
    expect(states[name].attack().readiness).toBe(afterAttack);
  });

  test('is what the minion asks whether it may attack, turn after turn', () => {
    const minion = new Minion('sheep', new PrintedTraits(1, 1));
    expect(minion.refusalToAttack()).toEqual({ kind: 'just-arrived', minion: 'sheep' });
    minion.startTurn();
    expect(minion.refusalToAttack()).toBeNull();
    minion.spendAttack();
    expect(minion.refusalToAttack()).toEqual({ kind: 'already-attacked', minion: 'sheep' });
    minion.startTurn();
    expect(minion.refusalToAttack()).toBeNull();
  });
});

describe("a player's state", () => {
  /** Seat 1 is the first, and both have chosen. */
  function chosen() {
    const board = new Board([new Player(0), new Player(1)], Chance.fromSeed(1), 1);
    const events: BoardEvent[] = [];
    board.attach({ update: (event) => events.push(event) });
    for (let count = 0; count < 2; count++) {
      board.active.chooseHero(board, new Mage());
      board.switchPlayer();
    }
    return { board, events };
  }

  test('goes from choosing to waiting, with a hero and 3 cards, or 4 for the second player', () => {
    const { board, events } = chosen();
    expect(board.active).toMatchObject({ status: 'waiting', heroName: 'mage' });
    expect(events).toEqual([
      { kind: 'hero-chosen', seat: 1, hero: 'mage', isFirst: true },
      { kind: 'cards-drawn', seat: 1, count: 3 },
      { kind: 'hero-chosen', seat: 0, hero: 'mage', isFirst: false },
      { kind: 'cards-drawn', seat: 0, count: 4 },
    ]);
  });

  test('goes from waiting to playing, with mana and one more card', () => {
    const { board, events } = chosen();
    board.active.startTurn(board);
    expect(board.active).toMatchObject({ status: 'playing', mana: { left: 1 } });
    expect(events.slice(4)).toEqual([
      { kind: 'turn-started', seat: 1, turn: 1 },
      { kind: 'cards-drawn', seat: 1, count: 1 },
    ]);
  });

  test('goes back to waiting at the end of the turn', () => {
    const { board, events } = chosen();
    board.active.startTurn(board);
    board.active.endTurn(board);
    expect(board.active.status).toBe('waiting');
    expect(events.at(-1)).toEqual({ kind: 'turn-ended', seat: 1 });
  });

  test('refuses what it does not accept, with its own reason', () => {
    const { board } = chosen();
    const states = new PlayerStates();
    expect(() => states.choosing.endTurn(board)).toThrow('must-choose-hero');
    expect(() => states.waiting.endTurn(board)).toThrow('no-move-expected');
    expect(() => states.playing.chooseHero(board, new Mage())).toThrow('hero-already-chosen');
    expect(() => states.finished.chooseHero(board, new Mage())).toThrow('no-move-expected');
  });
});
