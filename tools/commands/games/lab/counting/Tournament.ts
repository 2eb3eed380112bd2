import { itemAt } from '../../../../../src/model/core/lists.js';
import type { Standing } from '../reports/TournamentReport.js';
import { estimate } from './statistics.js';
import type { Tally } from './Tally.js';

/** A simulation to run: who sits where, and for how many games. */
export type Fixture = Readonly<{ players: readonly string[]; games: number }>;

type Outcome = Readonly<{ players: readonly string[]; tally: Tally }>;

/** Who meets whom, and who came out best. */
export class Tournament {
  private readonly outcomes: Outcome[] = [];

  public constructor(
    private readonly entrants: readonly string[],
    private readonly seats: number,
  ) {}

  /**
   * Each pair plays half of its games, then changes seats and plays the same deals again, so that neither a
   * seat nor a lucky deal decides. At a larger table the two alternate. In a game for one, each plays alone.
   */
  public fixtures(games: number): Fixture[] {
    if (this.seats === 1) return this.entrants.map((player) => ({ players: [player], games }));
    return this.entrants
      .flatMap((first, index) =>
        this.entrants.slice(index + 1).flatMap((second) => [
          { players: this.alternate(first, second), games: Math.ceil(games / 2) },
          { players: this.alternate(second, first), games: Math.floor(games / 2) },
        ]),
      )
      .filter((fixture) => fixture.games > 0);
  }

  public record(players: readonly string[], tally: Tally): void {
    this.outcomes.push({ players, tally });
  }

  /** The best first. */
  public standings(): Standing[] {
    return this.entrants
      .map((player) => this.standingOf(player))
      .toSorted((first, second) => second.winRate.rate - first.winRate.rate);
  }

  private standingOf(player: string): Standing {
    const own = this.outcomes.filter(({ players }) => players.includes(player));
    const opponents = this.seats === 1 ? [] : this.entrants.filter((entrant) => entrant !== player);
    const against = opponents.map((opponent) => {
      const shared = own.filter(({ players }) => players.includes(opponent));
      return { opponent, ...this.scoreOf(player, shared) };
    });
    const means = this.seats === 1 ? own[0]?.tally.means() : undefined;
    return { player, ...this.scoreOf(player, own), against, ...(means && { means }) };
  }

  private scoreOf(
    player: string,
    outcomes: readonly Outcome[],
  ): Pick<Standing, 'games' | 'wins' | 'winRate'> {
    let games = 0;
    let wins = 0;
    for (const { players, tally } of outcomes) {
      games += tally.games;
      for (const [seat, seated] of players.entries()) if (seated === player) wins += itemAt(tally.wins, seat);
    }
    return { games, wins, winRate: estimate(wins, games) };
  }

  private alternate(first: string, second: string): string[] {
    return Array.from({ length: this.seats }, (_, seat) => (seat % 2 === 0 ? first : second));
  }
}
