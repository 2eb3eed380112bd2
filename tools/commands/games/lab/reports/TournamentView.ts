import { inject, injectable } from 'inversify';
import { type Manual, MANUAL } from '../../../../../src/view/core/play/Manual.js';
import { type Terminal, TERMINAL } from '../../../../../src/view/core/Terminal.js';
import { table, wrap } from '../../../../../src/view/core/text/layout.js';
import { paint } from '../../../../../src/view/core/text/paint.js';
import { printable } from '../../../../../src/view/core/text/printable.js';
import { Figures } from './Figures.js';
import { SIMULATION_MESSAGES, type SimulationMessages } from './SimulationMessages.js';
import type { Forfeit, Standing, TournamentReport } from './TournamentReport.js';

/** As many as fit on the screen beside the names. */
const COLUMNS_PER_TABLE = 5;

/** Prints the ranking of a tournament, then its cross table. */
@injectable()
export class TournamentView {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(MANUAL) private readonly manual: Manual,
    @inject(Figures) private readonly figures: Figures,
    @inject(SIMULATION_MESSAGES) private readonly messages: SimulationMessages,
  ) {}

  public show({ games, seed, standings, forfeits = [], gamesPerSecond }: TournamentReport): void {
    const { messages, figures } = this;
    const isSolo = standings.every(({ against }) => against.length === 0);
    this.terminal.print([
      paint('bold', messages.title(this.manual.title, games, seed)),
      '',
      ...this.ranking(standings),
      '',
      ...wrap(paint('bold', isSolo ? messages.means : messages.crossTable)),
      ...this.inColumns(isSolo ? this.means(standings) : this.crossTable(standings)),
      ...forfeits.flatMap((forfeit) => this.forfeit(forfeit)),
      messages.speed(figures.number(gamesPerSecond)),
    ]);
  }

  private ranking(standings: readonly Standing[]): string[] {
    const { messages, figures } = this;
    const rows = standings.map(({ player, games, wins, winRate }, rank) => [
      this.ranked(player, rank),
      figures.number(wins),
      ...(games === 0 ? [] : [figures.percent(winRate.rate), figures.interval(winRate)]),
    ]);
    return table([['', messages.wins, messages.rate, messages.interval], ...rows]);
  }

  private forfeit({ player, games, isOut, cause, watch }: Forfeit): string[] {
    const title = paint('bold', this.messages.forfeited(printable(player), games, isOut));
    return [
      ...[title, ...cause.split('\n')].flatMap((line) => wrap(line)),
      ...(watch ? [`  ${watch}`] : []),
      '',
    ];
  }

  private crossTable(standings: readonly Standing[]): string[][] {
    const rows = standings.map(({ player, against }, rank) => [
      this.ranked(player, rank),
      ...standings.map((column) => {
        const score = against.find(({ opponent }) => opponent === column.player);
        return score && score.games > 0 ? this.figures.percent(score.winRate.rate) : '-';
      }),
    ]);
    return [this.ranks(standings), ...rows];
  }

  private means(standings: readonly Standing[]): string[][] {
    const measures = new Set(standings.flatMap(({ means }) => Object.keys(means ?? {})));
    const rows = [...measures].map((measure) => [
      this.manual.about[measure] ?? measure,
      ...standings.map(({ means }) =>
        means?.[measure] === undefined ? '-' : this.figures.number(means[measure]),
      ),
    ]);
    return [this.ranks(standings), ...rows];
  }

  /** A wide table is cut into several, each with the first column. */
  private inColumns(rows: readonly (readonly string[])[]): string[] {
    const lines: string[] = [];
    for (let first = 1; first < (rows[0]?.length ?? 0); first += COLUMNS_PER_TABLE) {
      const part = rows.map((row) => [row[0] ?? '', ...row.slice(first, first + COLUMNS_PER_TABLE)]);
      lines.push(...table(part), '');
    }
    return lines;
  }

  private ranks(standings: readonly Standing[]): string[] {
    return ['', ...standings.map((_, rank) => `${rank + 1}.`)];
  }

  private ranked(player: string, rank: number): string {
    return `${rank + 1}. ${this.figures.player(player)}`;
  }
}
