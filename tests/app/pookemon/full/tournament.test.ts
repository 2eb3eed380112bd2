import { expect, test } from '@jest/globals';
import type { SimulationReport } from '../../../../tools/commands/games/lab/reports/SimulationReport.js';
import type { TournamentReport } from '../../../../tools/commands/games/lab/reports/TournamentReport.js';
import { run } from '../../../support/run.js';

test("a pair's score is that of two simulations, one for each seating", async () => {
  const json = async (command: string, players: string, games: string) =>
    JSON.parse((await run([command, '--players', players, '--games', games, '--json'])).text) as unknown;
  const home = (await json('simulate', 'classic,random', '8')) as SimulationReport;
  const away = (await json('simulate', 'random,classic', '8')) as SimulationReport;
  const { standings } = (await json('tournament', 'random,classic', '16')) as TournamentReport;
  const wins = (home.wins[0] ?? NaN) + (away.wins[1] ?? NaN);
  expect(standings[0]).toMatchObject({
    player: 'classic',
    wins,
    against: [{ opponent: 'random', games: 16, wins }],
  });
});

test("by default all the game's strategies meet", async () => {
  const { text } = await run(['tournament', '--games', '1', '--deck-size', '3']);
  expect(text).toContain('chaque ligne contre chaque colonne');
  expect(text).toMatch(/\d\. random/);
});

test.each([
  ['classic', 'au moins deux'],
  ['classic,random,Classic', 'deux fois « classic »'],
  ['classic,human', 'que des stratégies'],
])('--players %s is a wrong call', async (players, cause) => {
  const { code, error } = await run(['tournament', '--players', players]);
  expect(code).toBe(2);
  expect(error.replace(/\s/g, ' ')).toContain(cause);
});
