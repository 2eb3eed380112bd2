import { describe, expect, test } from '@jest/globals';
import { RecordedMatch } from '../../../../src/model/core/RecordedMatch.js';
import type { Move } from '../../../../src/model/hearthstone/full/Move.js';
import type { Scenario } from '../../../../src/model/hearthstone/full/Scenario.js';
import { Status } from '../../../../src/model/hearthstone/players/Status.js';
import {
  ally,
  attack,
  boar,
  card,
  choose,
  defender,
  endTurn,
  enemy,
  enemyHero,
  footman,
  newGame,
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
    expect(table.side(0).hero).toBe('paladin');
    expect(table.side(1).hero).toBe('mage');
    expect(table.game.viewFor(0).turn).toBe(1);
  });

  test('the choice of a hero is undone like any other move', () => {
    const match = new RecordedMatch(newGame(1).game, 1);
    const before = match.game.snapshot();
    const seat = match.game.seatToAct();
    match.playAll([choose('mage'), choose('paladin')]);
    expect(match.undo([seat])).toBe('undone');
    expect(match.game.snapshot()).toEqual(before);
  });
});

test('restoring a snapshot keeps the views, and leaves no aura of the position that was left', () => {
  const table = scene({ hand: ['raid-leader', 'stonetusk-boar', 'polymorph'], field: [yeti()] });
  const before = table.game.snapshot();
  const boosted = table.play(card('raid-leader')).game.snapshot();

  table.game.restore(before);
  expect(table.play(card('stonetusk-boar')).field(0)).toEqual(['4/5', '1/1']);
  table.game.restore(boosted);
  table.game.restore(boosted);
  expect(table.play(card('stonetusk-boar')).field(0)).toEqual(['5/5', '3/2', '2/1']);
  expect(table.play(card('polymorph', ally(1))).field(0)).toEqual(['4/5', '1/1', '1/1']);
  expect(table.events.filter(({ kind }) => kind === 'card-played')).toHaveLength(4);
});

test('the legal attacks are those on a Taunt, if there is one', () => {
  const table = scene({ field: [yeti()] }, { field: [boar(), footman(), defender()] });
  const attacks = table.game.legalMoves().filter(({ kind }) => kind === 'attack');
  expect(attacks).toEqual([attack(0, enemy(1)), attack(0, enemy(2))]);
});

test('a refusal comes back as data, with its figures', () => {
  const { game } = scene({ mana: 0, hand: ['stonetusk-boar'] });
  expect(game.play(card('stonetusk-boar'))).toEqual({ kind: 'not-enough-mana', cost: 1, mana: 0 });
});

describe('the end', () => {
  test('the game stops at once when a hero is at 0 health or less', () => {
    const table = scene({ field: [yeti(), boar()] }, { health: 3 }).play(attack(0, enemyHero));
    expect(table.game.result()).toEqual({ winner: 0, firstSeat: 0, measures: { turns: 21, health: 30 } });
    expect(table.game.legalMoves()).toEqual([]);
    expect(table.refusal(attack(1, enemyHero))).toBe('no-move-expected');
    expect(table.events.map(({ kind }) => kind)).toEqual(['attacked', 'game-ended']);
    expect(table.side(0).status).toEqual(Status.Finished);
    expect(table.side(1).status).toEqual(Status.Finished);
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
