import type { SimulationReport } from '../reports/SimulationReport.js';
import { estimate } from './statistics.js';
import type { Tally } from './Tally.js';

type Heading = Pick<SimulationReport, 'game' | 'rules' | 'seed' | 'players'>;

/** Turns the totals of a simulation into its report. */
export function summarise(
  { game, rules, seed, players }: Heading,
  tally: Tally,
  lengthMeasure: string,
  gamesPerSecond: number,
): SimulationReport {
  const { games, wins, draws, firstPlayerWins, firstSetbacks } = tally;
  const seats = players.length;
  const lengths = tally.measures.get(lengthMeasure);
  return {
    ...{ game, rules, seed, games, players, wins, draws, firstPlayerWins },
    means: tally.means(),
    winRates: wins.map((count) => estimate(count, games)),
    ...(seats > 1 && { firstPlayerEdge: estimate(firstPlayerWins, games - draws, 1 / seats) }),
    ...(lengths && {
      length: {
        measure: lengthMeasure,
        shortest: lengths.lowest,
        longest: lengths.highest,
        histogram: lengths.histogram(),
      },
    }),
    firstSetbacks,
    gamesPerSecond,
  };
}
