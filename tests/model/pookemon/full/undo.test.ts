import { expect, test } from '@jest/globals';
import type { GameStrategy } from '../../../../src/model/core/GameStrategy.js';
import { RecordedMatch } from '../../../../src/model/core/RecordedMatch.js';
import { Replay } from '../../../../src/model/core/Replay.js';
import type { PookemonTypes } from '../../../../src/model/pookemon/full/PookemonTypes.js';
import { attack, endTurn, fire, newGame, pookemon, scene } from './scene.js';

const random = pookemon.strategy('random') as GameStrategy<PookemonTypes>;
const newMatch = (seed = 1) => new RecordedMatch(newGame(seed, { deckSize: 4 }).game, seed);

/** Plays until seat 0, the human, must move. */
function letComputerReply(match: RecordedMatch<PookemonTypes>) {
  while (!match.isOver() && match.game.seatToAct() !== 0) match.playWith(random);
}

/** Plays so many moves of the human, and returns the position before each. */
function playOn(match: RecordedMatch<PookemonTypes>, moves: number) {
  letComputerReply(match);
  return Array.from({ length: moves }, () => {
    const before = match.game.snapshot();
    match.playWith(random);
    letComputerReply(match);
    return before;
  });
}

test("undo takes back the human's last move with the computer's replies, as far as the start", () => {
  const match = newMatch();
  for (const position of playOn(match, 12).reverse()) {
    expect(match.undo([0])).toBe('undone');
    expect(match.game.snapshot()).toEqual(position);
  }
  expect(match.undo([0])).toBe('nothing-to-undo');
});

test('the same move again gives the same replies', () => {
  const match = newMatch();
  playOn(match, 9);
  const record = match.record();
  for (let count = 0; count < 5; count++) match.undo([0]);
  playOn(match, 5);
  expect(match.record()).toEqual(record);
});

test('undo reaches back before a resume', () => {
  const original = newMatch();
  const resumed = newMatch();
  const positions = playOn(original, 6);
  resumed.resume(original.record());
  for (let count = 0; count < 6; count++) resumed.undo([0]);
  expect(resumed.game.snapshot()).toEqual(positions[0]);
});

test('when the moves of a save no longer replay, undo stops at the resumed position', () => {
  const original = newMatch();
  const resumed = newMatch();
  playOn(original, 6);
  const record = { ...original.record(), first: newMatch(2).record().first };
  resumed.resume(record);
  playOn(resumed, 2);
  expect([1, 2, 3].map(() => resumed.undo([0]))).toEqual(['undone', 'undone', 'stops-at-resumed-position']);
  expect(resumed.record()).toEqual(record);
});

test('between two humans, undo stays within the current turn', () => {
  const match = new RecordedMatch(scene({ field: [fire(), fire()] }, { field: [fire(), fire()] }).game, 1);
  for (const move of [endTurn, attack(0, 0)]) match.play(move);
  expect(match.undo([0, 1])).toBe('undone');
  expect(match.undo([0, 1])).toBe('stays-in-turn');
  expect(match.view()).toMatchObject({ turn: 2, seatToAct: 1 });
});

test('the moves of one line are played all or none', () => {
  const { game, events } = scene({ field: [fire(), fire()] }, { field: [fire()] });
  const match = new RecordedMatch(game, 1);
  const before = match.record();
  const eventCount = events.length;
  expect(match.playAll([attack(0, 0), attack(0, 0)])).toMatchObject({ kind: 'already-attacked' });
  expect(match.record()).toEqual(before);
  expect(events.length).toEqual(eventCount);
});

test('a replay says where the moves part from the saved position', () => {
  const match = newMatch();
  playOn(match, 6);
  const record = match.record();
  const partingOf = (changed: typeof record) => new Replay(match.game.copy(), changed).finish();
  expect(partingOf(record)).toBeNull();
  const moves = record.moves.map((entry, index) => (index === 7 ? { ...entry, move: attack(0, 7) } : entry));
  expect(partingOf({ ...record, moves })).toEqual({ kind: 'move-refused', moveNumber: 8, turn: 1 });
  const current = { ...record.current, attacks: 999 };
  expect(partingOf({ ...record, current })).toEqual({ kind: 'other-position', place: 'attacks' });
});
