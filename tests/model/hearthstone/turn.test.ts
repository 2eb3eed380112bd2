import { describe, expect, test } from '@jest/globals';
import { RecordedMatch } from '../../../src/model/core/RecordedMatch.js';
import type { Move } from '../../../src/model/hearthstone/Move.js';
import type { Scenario } from '../../../src/model/hearthstone/Scenario.js';
import { Status } from '../../../src/model/hearthstone/Status.js';
import {
  attack,
  boar,
  boars,
  card,
  choose,
  endTurn,
  enemyHero,
  newGame,
  power,
  scene,
  yeti,
} from './scene.js';

describe('the opening', () => {
  test('the first player is drawn at random', () => {
    const seconds = Array.from({ length: 200 }, (_, seed) => newGame(seed).game.seatToAct()).filter(Boolean);
    expect(Math.abs(seconds.length - 100)).toBeLessThan(25);
  });

  test('each player chooses a hero before anything else, and both may take the same', () => {
    const table = newGame(1);
    expect(table.game.legalMoves()).toEqual([choose('mage'), choose('paladin'), choose('warrior')]);
    expect(table.refusal(endTurn)).toBe('must-choose-hero');
    table.play(choose('warrior'), choose('warrior'));
    expect([0, 1].map((seat) => [table.side(seat).hero, table.side(seat).health])).toEqual([
      ['warrior', 30],
      ['warrior', 30],
    ]);
    expect(table.refusal(choose('mage'))).toBe('hero-already-chosen');
  });

  test.each([1, 2, 3, 4])('a seat whose hero is a setting is not asked for one (seed %i)', (seed) => {
    const table = newGame(seed, ['paladin']);
    expect(table.game.seatToAct()).toBe(1);
    table.play(choose('mage'));
    expect([table.side(0).hero, table.side(1).hero, table.game.viewFor(0).turn]).toEqual([
      'paladin',
      'mage',
      1,
    ]);
  });

  test('the choice of a hero is undone like any other move', () => {
    const match = new RecordedMatch(newGame(1).game, 1);
    const [before, seat] = [match.game.snapshot(), match.game.seatToAct()];
    match.playAll([choose('mage'), choose('paladin')]);
    expect(match.undo([seat])).toBe('undone');
    expect(match.game.snapshot()).toEqual(before);
  });

  test('with no coin and no mulligan, the players make their first moves holding 4 and 5 cards', () => {
    const table = newGame(1, ['mage', 'paladin']);
    const first = table.game.seatToAct();
    expect([table.hand(first).length, table.hand(1 - first).length]).toEqual([4, 4]);
    expect(table.play(endTurn).hand(1 - first)).toHaveLength(5);
    expect(table.side(1 - first).mana).toBe(1);
  });
});

describe('a turn', () => {
  test('one player plays while the other waits, and the end of the turn swaps them', () => {
    const table = scene({});
    const statuses = () => [table.side(0).status, table.side(1).status];
    expect(statuses()).toEqual([Status.Playing, Status.Waiting]);
    table.play(endTurn);
    expect([statuses(), table.game.seatToAct()]).toEqual([[Status.Waiting, Status.Playing], 1]);
  });

  test("on a player's n-th turn mana is n, up to 10, and what was not spent is lost", () => {
    const table = newGame(1, ['mage', 'mage']);
    const manas = Array.from({ length: 24 }, () => {
      const { mana } = table.side(table.game.seatToAct());
      table.play(endTurn);
      return mana;
    });
    expect(manas).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10].flatMap((mana) => [mana, mana]));
  });

  test('any number of cards can be played within the mana, and each copy is used once', () => {
    const table = scene({ mana: 5, hand: ['chillwind-yeti', 'stonetusk-boar', 'stonetusk-boar'] });
    table.play(card('chillwind-yeti'), card('stonetusk-boar'));
    expect(table.game.play(card('stonetusk-boar'))).toEqual({ kind: 'not-enough-mana', cost: 1, mana: 0 });
    expect([table.refusal(card('chillwind-yeti')), table.hand(0)]).toEqual([
      'not-in-hand',
      ['stonetusk-boar'],
    ]);
  });

  test('the power costs 2 mana, and works once a turn', () => {
    const table = scene({ hero: 'warrior' }).play(power());
    expect([table.side(0).mana, table.refusal(power())]).toEqual([8, 'power-already-used']);
    expect(table.play(endTurn, endTurn).refusal(power())).toBeNull();
    expect(scene({ hero: 'warrior', mana: 1 }).refusal(power())).toBe('not-enough-mana');
  });

  test('the deck is endless and the hand has no limit: each of the 8 kinds has the same chance', () => {
    const table = newGame(1, ['paladin', 'warrior']);
    for (let turn = 0; turn < 1600; turn++) table.play(endTurn);
    for (const seat of [0, 1]) {
      const hand = table.hand(seat);
      const counts = [...new Set(hand)].map((name) => hand.filter((held) => held === name).length);
      expect(counts).toHaveLength(8);
      expect(counts.filter((count) => count < 70 || count > 130)).toEqual([]);
    }
  });

  test('the field has no limit', () => {
    const table = scene({ field: boars(30), hand: ['chillwind-yeti'] }).play(card('chillwind-yeti'));
    expect(table.field(0)).toHaveLength(31);
  });
});

describe('the end', () => {
  test('the game stops at once when a hero is at 0 health or less', () => {
    const table = scene({ field: [yeti(), boar()] }, { health: 3 }).play(attack(0, enemyHero));
    expect(table.game.result()).toEqual({ winner: 0, firstSeat: 0, measures: { turns: 21, health: 30 } });
    expect([table.game.legalMoves(), table.refusal(attack(1, enemyHero))]).toEqual([[], 'no-move-expected']);
    expect(table.events.map(({ kind }) => kind)).toEqual(['attacked', 'game-ended']);
    expect([table.side(0).status, table.side(1).status]).toEqual([Status.Finished, Status.Finished]);
  });

  test('two dead heroes are a draw', () => {
    expect(scene({ health: 0 }, { health: 0 }).game.result()?.winner).toBeNull();
  });

  test('with a turn limit, the game is a draw when that turn ends', () => {
    const table = newGame(1, [], { settings: { heroes: ['warrior', 'warrior'], turnLimit: 89 } });
    for (let turn = 1; turn <= 89; turn++) table.play(endTurn);
    expect(table.game.result()).toMatchObject({ winner: null, measures: { turns: 89 } });
  });
});

describe('the chosen heroes, in a scenario', () => {
  const heroesIn = (scenario: Scenario, seed = 1) =>
    newGame(seed, ['warrior', 'paladin'], { scenario })
      .game.snapshot()
      .players.map(({ hero }) => hero);

  test('go to the seats that it leaves open', () => {
    for (let seed = 1; seed <= 10; seed++)
      expect(heroesIn({ players: [{ hand: ['wolfrider'] }, { hand: 3 }] }, seed)).toEqual([
        'warrior',
        'paladin',
      ]);
  });

  test('spare its players the choice', () => {
    const choosing = { status: Status.Choosing, hero: null };
    expect(heroesIn({ turn: 0, players: [choosing, choosing] })).toEqual(['warrior', 'paladin']);
  });

  test('give way to a hero that it names, or whose card it puts in the hand', () => {
    expect(heroesIn({ players: [{ hero: 'mage' }, { hand: ['polymorph'] }] })).toEqual(['mage', 'mage']);
  });
});

test.each([{ kind: 'nonsense' }, {}, { kind: 'play-card', card: 'wolfrider', target: {} }])(
  '%j, which only JavaScript could send, is refused and changes nothing',
  (move) => {
    for (const { game } of [newGame(1), scene({ hand: ['wolfrider'] })]) {
      const before = game.snapshot();
      expect(game.play(move as Move)).not.toBeNull();
      expect(game.snapshot()).toEqual(before);
    }
  },
);
