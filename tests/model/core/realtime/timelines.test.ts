import { expect, test } from '@jest/globals';
import { RealTimePlayout } from '../../../../src/controller/core/realtime/RealTimePlayout.js';
import type { GameStrategy } from '../../../../src/model/core/GameStrategy.js';
import type { MatchRecord } from '../../../../src/model/core/MatchRecord.js';
import { Playback } from '../../../../src/model/core/realtime/Playback.js';
import { Recording } from '../../../../src/model/core/realtime/Recording.js';
import type { Timeline } from '../../../../src/model/core/realtime/Timeline.js';
import { Walker, type WalkerTypes } from './Walker.js';

const strategy: GameStrategy<WalkerTypes> = {
  decide: ({ moves, random }) => ({ move: random.pick(moves), reason: '' }),
};

function run<Line extends Timeline<WalkerTypes>>(timeline: Line, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) timeline.step();
  return timeline;
}

const played = (ticks: number) => run(new Recording(new Walker(), 7, strategy), ticks);

test('a move is stamped with its tick, and a refused one is not recorded', () => {
  const match = run(new Recording<WalkerTypes>(new Walker(), 1, null), 3);
  match.play({ pace: 0 });
  match.play({ pace: 4 });
  expect(match.record().moves).toEqual([{ turn: 3, seat: 0, move: { pace: 4 } }]);
});

test('a strategy is asked only at the ticks that offer a choice', () => {
  expect(
    played(12)
      .record()
      .moves.map(({ turn }) => turn),
  ).toEqual([0, 5, 10]);
});

test('a resumed match goes on as the original would have', () => {
  const resumed = new Recording(new Walker(), 7, strategy);
  resumed.resume(played(33).record());
  expect(run(resumed, 67).record()).toEqual(played(100).record());
});

test('a rewind reaches behind a resume, unless the moves do not lead to the save', () => {
  const rewound = (record: MatchRecord<WalkerTypes>) => {
    const match = new Recording(new Walker(), 7, strategy);
    match.resume(record);
    run(match, 5).rewind(45);
    return match.record();
  };
  const record = played(100).record();
  const edited = { ...record, current: { ...record.current, place: 3 } };
  expect(rewound(record)).toEqual(played(60).record());
  expect(rewound(edited)).toEqual(edited);
});

test.each([1, 5, 20, 47, 500])('rewinding %i ticks gives the match as it was, and tells nothing', (ticks) => {
  const match = played(100);
  const told: unknown[] = [];
  match.game.watch(0, { update: (event) => told.push(event) });
  match.rewind(ticks);
  expect(match.record()).toEqual(played(100 - ticks).record());
  expect(told).toEqual([]);
});

test('a playback leads to the saved position, even after a rewind and with a move at its last tick', () => {
  const match = played(53);
  match.play({ pace: 9 });
  const playback = run(new Playback(new Walker(), match.record()), 60);
  playback.rewind(31);
  expect(playback.game.snapshot()).toEqual(played(22).game.snapshot());
  expect(playback.finish()).toBeNull();
});

test('a playback says where the moves part from the save', () => {
  const record = played(20).record();
  const withMove = (pace: number) => ({
    ...record,
    moves: record.moves.with(1, { turn: 5, seat: 0, move: { pace } }),
  });
  expect(new Playback(new Walker(), withMove(0)).finish()).toEqual({
    kind: 'move-refused',
    moveNumber: 2,
    turn: 5,
  });
  expect(new Playback(new Walker(), withMove(8)).finish()).toEqual({
    kind: 'other-position',
    place: 'place',
  });
});

test('a playout ends as the same match does on a screen', () => {
  const playout = new RealTimePlayout<WalkerTypes>({ create: () => new Walker() });
  const result = playout.play({ seed: 7, seats: 1, rules: [], settings: {} }, [strategy]);
  expect(result).toEqual(played(1000).game.result());
  expect(result.winner).toBe(0);
});
