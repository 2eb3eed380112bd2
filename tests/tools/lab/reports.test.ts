import { expect, test } from '@jest/globals';
import { summarise } from '../../../tools/commands/games/lab/counting/summarise.js';
import { Tally } from '../../../tools/commands/games/lab/counting/Tally.js';
import { Tournament } from '../../../tools/commands/games/lab/counting/Tournament.js';
import { type Language, LANGUAGES } from '../../../src/view/core/Language.js';
import { Figures } from '../../../tools/commands/games/lab/reports/Figures.js';
import { SIMULATION_MESSAGES } from '../../../tools/commands/games/lab/reports/SimulationMessages.js';
import { SimulationView } from '../../../tools/commands/games/lab/reports/SimulationView.js';
import { TournamentView } from '../../../tools/commands/games/lab/reports/TournamentView.js';
import { width } from '../../../src/view/core/text/layout.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';

const manual = { title: 'Game', moves: [], about: {}, welcome: () => '', rules: () => [], topics: () => [] };
const heading = { game: 'any', rules: [], seed: 1 };
const TEN = Array.from({ length: 10 }, (_, seat) => `./a/very/long/path/to/a/\u001b[2Jstrategy${seat}.ts`);

function tallyOf(seats: number) {
  const tally = new Tally(seats);
  for (let game = 0; game < 40; game++)
    tally.add(
      { winner: game % 4 ? game % seats : null, firstSeat: 0, measures: { ticks: game * 5000 } },
      game,
    );
  return tally;
}

function simulation(players: string[], language: Language) {
  const terminal = new ScriptedTerminal();
  const report = summarise({ ...heading, players }, tallyOf(players.length), 'ticks', 1);
  new SimulationView(
    terminal,
    manual,
    new Figures(SIMULATION_MESSAGES[language], language),
    SIMULATION_MESSAGES[language],
  ).show(report, 'play');
  return terminal.output;
}

function tournament(players: string[], seats: number, language: Language) {
  const terminal = new ScriptedTerminal();
  const table = new Tournament(players, seats);
  for (const fixture of table.fixtures(80)) table.record(fixture.players, tallyOf(seats));
  const report = { ...heading, games: 1, players, standings: table.standings(), gamesPerSecond: 1 };
  new TournamentView(
    terminal,
    manual,
    new Figures(SIMULATION_MESSAGES[language], language),
    SIMULATION_MESSAGES[language],
  ).show(report);
  return terminal.output;
}

test.each(LANGUAGES)('ten players with long names fit the screen, and stay text (%s)', (language) => {
  const lines = [
    ...simulation(TEN, language),
    ...tournament(TEN, 2, language),
    ...tournament(TEN, 1, language),
  ];
  expect(lines.filter((line) => width(line) > 80 || line.includes('\u001b'))).toEqual([]);
  expect(lines.join('\n')).toContain('strategy9.ts');
});

test('a game for one has losses, and neither draws nor a first player', () => {
  const text = simulation(['pilot'], 'en').join('\n');
  expect(text).toMatch(/Losses +10 +25\.0%/);
  expect(text).not.toMatch(/Draws|edge/);
});

test("the tournament of a game for one compares the game's means", () => {
  expect(tournament(['a', 'b'], 1, 'en').join('\n')).toMatch(/ticks +97,500 +97,500/);
});
