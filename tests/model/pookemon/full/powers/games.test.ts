import { describe, expect, test } from '@jest/globals';
import { Random } from '../../../../../src/model/core/Random.js';
import { RecordedMatch } from '../../../../../src/model/core/RecordedMatch.js';
import { Phase } from '../../../../../src/model/pookemon/full/Phase.js';
import { POWER_NAMES } from '../../../../../src/model/pookemon/full/powers/catalogue.js';
import { unknownCards } from '../../../../../src/model/pookemon/full/Scenario.js';
import type { Snapshot } from '../../../../../src/model/pookemon/full/Snapshot.js';
import { endTurn, newGame } from '../scene.js';
import { card, duel, holding, pick, use } from './powerScene.js';

const phase2 = { rules: ['phase2'] };
const cardsOf = ({ players }: Snapshot) =>
  players.map(({ field, hand, deck }) => [...field, ...hand, ...deck]);
const powersIn = (snapshot: Snapshot) =>
  cardsOf(snapshot)
    .flat()
    .flatMap((each) => each?.power?.name ?? [])
    .sort();

describe('the deal', () => {
  test('each power goes to a different Pokémon', () => {
    expect(POWER_NAMES.length).toBeGreaterThanOrEqual(24);
    expect(powersIn(newGame(1, {}, phase2).game.snapshot())).toEqual(POWER_NAMES.toSorted());
  });

  test('Phase 1 has none, and the setting limits them', () => {
    expect(powersIn(newGame(1).game.snapshot())).toEqual([]);
    expect(powersIn(newGame(1, { powers: ['fear', 'block', 'fear'] }, phase2).game.snapshot())).toEqual([
      'block',
      'fear',
    ]);
  });

  test('on small decks as many as fit are dealt, and any power may go to either player', () => {
    const seen = new Set<string>();
    for (let seed = 1; seed <= 80; seed++) {
      const snapshot = newGame(seed, { deckSize: 3 }, phase2).game.snapshot();
      expect(new Set(powersIn(snapshot)).size).toBe(7);
      cardsOf(snapshot).forEach((side, seat) => {
        for (const each of side) if (each?.power) seen.add(`${seat} ${each.power.name}`);
      });
    }
    expect(seen.size).toBe(2 * POWER_NAMES.length);
  });
});

describe('an imagined game', () => {
  test('keeps the powers that the seat sees, and deals the others afresh', () => {
    const { game, view } = newGame(1, {}, phase2);
    const [first, second] = [1, 2].map((seed) => view(0).imagine(Random.fromSeed(seed)).snapshot());
    expect(first?.players[0]?.hand).toEqual(game.snapshot().players[0]?.hand);
    expect(first && powersIn(first)).toEqual(POWER_NAMES.toSorted());
    const hidden = [first, second].map((each) => each?.players[1]?.deck.map(({ power }) => power?.name));
    expect(hidden[0]).not.toEqual(hidden[1]);
  });

  test('does not bring back Usurpation once it has been replaced', () => {
    const players = [
      { field: [card('Mew', holding('usurpation'))] },
      { field: [card('Onix', holding('fear'))], deck: [{}, {}] },
    ];
    const table = newGame(1, { powers: ['usurpation', 'fear'] }, { scenario: { players } });
    table.play(use(0, 'Onix'));
    expect(powersIn(table.view(0).imagine(Random.fromSeed(1)).snapshot())).toEqual(['fear']);
  });

  test('still deals the other powers after that', () => {
    const players = [
      { field: [card('Mew', holding('usurpation'))] },
      { field: [card('Onix', holding('fear'))], deck: unknownCards(1) },
    ];
    const table = newGame(1, { powers: ['usurpation', 'fear', 'block'] }, { scenario: { players } });
    table.play(use(0, 'Onix'));
    expect(powersIn(table.view(0).imagine(Random.fromSeed(1)).snapshot())).toEqual(['block', 'fear']);
  });

  test("keeps the seat's own picks and the deck that Triche shows it, and neither for the opponent", () => {
    const table = duel({
      field: [card('Mew', holding('cheat')), card('Paras'), card('Évoli')],
      hand: [{}, {}, {}, {}, card('Abra')],
      deck: [{}, {}],
    });
    table.play(use(0, 'Abra'), pick(null));
    expect(table.view(0).imagine(Random.fromSeed(1)).legalMoves()).toEqual(table.game.legalMoves());
    const theirs = table.view(1).imagine(Random.fromSeed(1)).snapshot();
    expect(theirs.phase).toEqual(Phase.Powers);
    expect(theirs.pending).toBeUndefined();
  });
});

test('undo takes back a pick, a power and its shuffle, and playing them again gives the same game', () => {
  const mine = {
    field: [card('Mew', holding('manipulation')), {}, {}],
    hand: [card('Abra'), {}, {}, {}, {}],
    deck: [{}, {}, {}],
  };
  const match = new RecordedMatch(duel(mine).game, 1);
  const moves = [use(0, 'Abra'), pick(null), endTurn];
  const positions = moves.map((move) => {
    const before = match.game.snapshot();
    match.play(move);
    return before;
  });
  const end = match.game.snapshot();
  for (const position of positions.toReversed()) {
    match.undo([0]);
    expect(match.game.snapshot()).toEqual(position);
  }
  match.playAll(moves);
  expect(match.game.snapshot()).toEqual(end);
});
