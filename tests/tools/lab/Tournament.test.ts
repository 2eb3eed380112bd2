import { expect, test } from '@jest/globals';
import { Tally } from '../../../tools/commands/games/lab/counting/Tally.js';
import { Tournament } from '../../../tools/commands/games/lab/counting/Tournament.js';

const fixtures = (entrants: string[], seats: number, games: number) =>
  new Tournament(entrants, seats)
    .fixtures(games)
    .map((fixture) => `${fixture.players.join('')} ${fixture.games}`);

test('each pair meets, and changes seats at half time', () => {
  expect(fixtures(['a', 'b', 'c'], 2, 5)).toEqual(['ab 3', 'ba 2', 'ac 3', 'ca 2', 'bc 3', 'cb 2']);
});

test('at a larger table the two alternate', () => {
  expect(fixtures(['a', 'b'], 3, 2)).toEqual(['aba 1', 'bab 1']);
});

test('in a game for one, each plays alone', () => {
  expect(fixtures(['a', 'b'], 1, 5)).toEqual(['a 5', 'b 5']);
});

test('a strategy is credited with the wins of all its seats, and the best comes first', () => {
  const tournament = new Tournament(['c', 'a', 'b'], 3);
  for (const { players, games } of tournament.fixtures(2)) {
    const tally = new Tally(3);
    const winner = players.lastIndexOf(players.toSorted()[0] ?? '');
    for (let game = 0; game < games; game++) tally.add({ winner, firstSeat: 0, measures: {} }, game);
    tournament.record(players, tally);
  }
  expect(tournament.standings()).toMatchObject([
    { player: 'a', games: 4, wins: 4 },
    {
      player: 'b',
      wins: 2,
      against: [
        { opponent: 'c', wins: 2 },
        { opponent: 'a', wins: 0 },
      ],
    },
    { player: 'c', wins: 0 },
  ]);
});
