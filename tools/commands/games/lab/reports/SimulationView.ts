import { inject, injectable } from 'inversify';
import { itemAt } from '../../../../../src/model/core/lists.js';
import { type Manual, MANUAL } from '../../../../../src/view/core/play/Manual.js';
import { type Terminal, TERMINAL } from '../../../../../src/view/core/Terminal.js';
import { hang, table } from '../../../../../src/view/core/text/layout.js';
import { paint } from '../../../../../src/view/core/text/paint.js';
import { Figures } from './Figures.js';
import { SIMULATION_MESSAGES, type SimulationMessages } from './SimulationMessages.js';
import type { Lengths, SimulationReport } from './SimulationReport.js';

const LONGEST_BAR = 40;

/** Prints the report of a simulation. */
@injectable()
export class SimulationView {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(MANUAL) private readonly manual: Manual,
    @inject(Figures) private readonly figures: Figures,
    @inject(SIMULATION_MESSAGES) private readonly messages: SimulationMessages,
  ) {}

  /** `replay` is the command that plays one of its games again, given its seed. */
  public show(report: SimulationReport, replay: string): void {
    const { messages, figures } = this;
    const title = paint('bold', messages.title(this.manual.title, report.games, report.seed));
    const means = Object.entries(report.means).map(([name, mean]) => [
      this.label(name),
      figures.number(mean),
    ]);
    this.terminal.print([
      title,
      '',
      ...this.wins(report),
      ...this.edge(report),
      ...this.section(messages.means, table(means)),
      ...(report.length ? this.histogram(report.length) : []),
      ...this.section(messages.gamesToWatch, [...table(this.seeds(report)), `  ${replay}`]),
      '',
      messages.speed(figures.number(report.gamesPerSecond)),
    ]);
  }

  private wins({ players, wins, winRates, draws, games }: SimulationReport): string[] {
    const { messages, figures } = this;
    const rows = winRates.map((winRate, seat) => [
      `${seat + 1}. ${figures.player(itemAt(players, seat))}`,
      figures.number(itemAt(wins, seat)),
      figures.percent(winRate.rate),
      figures.interval(winRate),
    ]);
    const unwon = players.length === 1 ? messages.losses : messages.draws;
    return table([
      ['', messages.wins, messages.rate, messages.interval],
      ...rows,
      [unwon, figures.number(draws), figures.percent(draws / games)],
    ]);
  }

  private edge({ firstPlayerEdge: edge, firstPlayerWins, games, draws }: SimulationReport): string[] {
    if (edge === undefined || games === draws) return [];
    const { messages, figures } = this;
    const share = figures.percent(firstPlayerWins / (games - draws));
    const interval = messages.range(figures.points(edge.low), figures.points(edge.high));
    return this.section(
      messages.edgeTitle,
      hang('  ', messages.edge(figures.points(edge.rate), interval, share)),
    );
  }

  private histogram({ measure, histogram }: Lengths): string[] {
    const { messages, figures } = this;
    const tallest = Math.max(...histogram.map(({ games }) => games));
    const rows = histogram.map(({ from, to, games }) => [
      from === to ? String(from) : messages.range(String(from), String(to)),
      figures.number(games),
    ]);
    // Rounded up, so that a single game still shows.
    const bars = histogram.map(({ games }) => '█'.repeat(Math.ceil((LONGEST_BAR * games) / tallest)));
    const lines = table(rows).map((row, index) => `${row} ${paint('cyan', itemAt(bars, index))}`);
    return this.section(messages.length(this.label(measure)), lines);
  }

  private seeds({ length, firstSetbacks }: SimulationReport): string[][] {
    const { messages, figures } = this;
    const rows = firstSetbacks.flatMap((seed, seat) =>
      seed === null ? [] : [[messages.firstSetback(seat + 1), String(seed)]],
    );
    if (length === undefined) return rows;
    const { shortest, longest } = length;
    return [
      [messages.shortest(figures.number(shortest.value)), String(shortest.seed)],
      [messages.longest(figures.number(longest.value)), String(longest.seed)],
      ...rows,
    ];
  }

  private section(title: string, lines: readonly string[]): string[] {
    return ['', paint('bold', title), ...lines];
  }

  private label(measure: string): string {
    return this.manual.about[measure] ?? measure;
  }
}
