import { describe, expect, test } from '@jest/globals';
import { Status } from '../../../src/model/hearthstone/players/Status.js';
import {
  attack,
  boar,
  card,
  choose,
  endTurn,
  enemyHero,
  newGame,
  ownHero,
  power,
  scene,
  yeti,
} from './scene.js';

describe('the opening', () => {
  test('the first player is drawn at random', () => {
    const firstSeats = Array.from({ length: 200 }, (_, seed) => newGame(seed).board.firstSeat);
    expect(Math.abs(firstSeats.filter((seat) => seat === 1).length - 100)).toBeLessThan(25);
  });

  test('each player chooses a hero before anything else, and both may take the same', () => {
    const table = newGame(1);
    expect(table.refusal(endTurn)).toBe('must-choose-hero');
    table.play(choose('warrior'));
    expect(table.refusal(power())).toBe('must-choose-hero');
    table.play(choose('warrior'));
    expect(table.side(0)).toMatchObject({ hero: 'warrior', health: 30 });
    expect(table.side(1)).toMatchObject({ hero: 'warrior', health: 30 });
    expect(table.refusal(choose('mage'))).toBe('hero-already-chosen');
  });

  test('with no coin and no mulligan, the players make their first moves holding 4 and 5 cards', () => {
    const table = newGame(1, 0).play(choose('mage'), choose('paladin'));
    expect(table.hand(0)).toHaveLength(4);
    expect(table.hand(1)).toHaveLength(4);
    table.play(endTurn);
    expect(table.hand(1)).toHaveLength(5);
    expect(table.side(1).mana).toBe(1);
  });
});

describe('a turn', () => {
  test('one player plays while the other waits, and the end of the turn swaps them', () => {
    const table = scene({});
    expect(table.side(0).status).toBe(Status.Playing);
    expect(table.side(1).status).toBe(Status.Waiting);
    table.play(endTurn);
    expect(table.side(0).status).toBe(Status.Waiting);
    expect(table.side(1).status).toBe(Status.Playing);
  });

  test('a player who waits is refused every move', () => {
    const { board } = scene({}, { hand: ['wolfrider'], field: [boar()] });
    const waiting = board.player(1);
    expect(() => {
      waiting.playCard(board, 'wolfrider', null);
    }).toThrow('no-move-expected');
    expect(() => {
      waiting.usePower(board, ownHero);
    }).toThrow('no-move-expected');
    expect(() => {
      waiting.attack(board, 0, ownHero);
    }).toThrow('no-move-expected');
    expect(() => {
      waiting.endTurn(board);
    }).toThrow('no-move-expected');
  });

  test("on a player's n-th turn mana is n, up to 10, and what was not spent is lost", () => {
    const table = newGame(1).play(choose('mage'), choose('mage'));
    for (const mana of [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10]) {
      expect(table.board.active.mana.left).toBe(mana);
      expect(table.play(endTurn).board.active.mana.left).toBe(mana);
      table.play(endTurn);
    }
  });

  test('any number of cards can be played within the mana, and each copy is used once', () => {
    const table = scene({ mana: 5, hand: ['chillwind-yeti', 'stonetusk-boar', 'stonetusk-boar'] });
    table.play(card('chillwind-yeti'), card('stonetusk-boar'));
    expect(table.refusal(card('stonetusk-boar'))).toBe('not-enough-mana');
    expect(table.refusal(card('chillwind-yeti'))).toBe('not-in-hand');
    expect(table.hand(0)).toEqual(['stonetusk-boar']);
  });

  test('the power costs 2 mana, and works once a turn', () => {
    const table = scene({ hero: 'warrior' }).play(power());
    expect(table.side(0).mana).toBe(8);
    expect(table.refusal(power())).toBe('power-already-used');
    expect(table.play(endTurn, endTurn).refusal(power())).toBeNull();
    expect(scene({ hero: 'warrior', mana: 1 }).refusal(power())).toBe('not-enough-mana');
  });

  test('the deck is endless and the hand has no limit: each of the 8 kinds has the same chance', () => {
    const table = newGame(1).play(choose('paladin'), choose('warrior'));
    for (let turn = 0; turn < 1600; turn++) table.play(endTurn);
    for (const hand of [table.hand(0), table.hand(1)]) {
      const counts = [...new Set(hand)].map((name) => hand.filter((held) => held === name).length);
      expect(counts).toHaveLength(8);
      expect(counts.filter((count) => count < 70 || count > 130)).toEqual([]);
    }
  });

  test('the field has no limit', () => {
    const table = scene({ field: Array.from({ length: 30 }, () => boar()), hand: ['chillwind-yeti'] });
    expect(table.play(card('chillwind-yeti')).field(0)).toHaveLength(31);
  });
});

describe('the end', () => {
  test('the game stops at once when a hero is at 0 health or less', () => {
    const table = scene({ field: [yeti(), boar()] }, { health: 3 }).play(attack(0, enemyHero));
    expect(table.game.isOver()).toBe(true);
    expect(table.events).toMatchObject([{ kind: 'attacked' }, { kind: 'game-ended', winner: 0 }]);
    expect(table.refusal(attack(1, enemyHero))).toBe('no-move-expected');
    expect(table.side(1).status).toBe(Status.Finished);
  });

  test('a spell or a power can end it too', () => {
    expect(
      scene({ hand: ['consecration'] }, { health: 2 })
        .play(card('consecration'))
        .game.isOver(),
    ).toBe(true);
    expect(scene({ hero: 'mage' }, { health: 1 }).play(power(enemyHero)).game.isOver()).toBe(true);
  });

  test('the winner is the only player whose hero is alive', () => {
    const winnerAt = (mine: number, theirs: number) =>
      scene({ health: mine }, { health: theirs }).board.winner();
    expect(winnerAt(1, 0)).toBe(0);
    expect(winnerAt(0, 1)).toBe(1);
    expect(winnerAt(1, 1)).toBeNull();
    expect(winnerAt(0, 0)).toBeNull();
    expect(scene({ health: 0 }).board.hasDeadHero()).toBe(true);
    expect(scene({}, { health: 0 }).board.hasDeadHero()).toBe(true);
    expect(scene({}).board.hasDeadHero()).toBe(false);
  });
});
