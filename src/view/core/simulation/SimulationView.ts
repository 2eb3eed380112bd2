import { inject, injectable } from 'inversify';
import { LANGUAGE, type Language } from '../Language.js';
import { MANUAL, type Manual } from '../play/Manual.js';
import { TERMINAL, type Terminal } from '../Terminal.js';
import { table } from '../text/layout.js';
import { paint } from '../text/paint.js';
import { SIMULATION_MESSAGES, type SimulationMessages } from './SimulationMessages.js';
import type { SimulationReport } from './SimulationReport.js';

@injectable()
export class SimulationView {
  private readonly messages: SimulationMessages;

  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(MANUAL) private readonly manual: Manual,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    this.messages = SIMULATION_MESSAGES[language];
  }

  public showJson(report: SimulationReport): void {
    this.terminal.print([JSON.stringify(report)]);
  }

  public showTable(report: SimulationReport): void {
    const { messages, language } = this;
    const percent = new Intl.NumberFormat(language, { style: 'percent', minimumFractionDigits: 1 });
    const share = (label: string, count: number): string[] => [
      label,
      String(count),
      percent.format(count / report.games),
    ];
    const means = Object.entries(report.means).map(([name, mean]) => [
      this.manual.about[name] ?? name,
      mean.toLocaleString(language),
    ]);
    this.terminal.print([
      paint('bold', messages.title(this.manual.title, report)),
      ...table([
        ...report.players.map((player, seat) =>
          share(messages.winsOf(seat + 1, player), report.wins[seat] ?? 0),
        ),
        share(messages.draws, report.draws),
        share(messages.firstPlayerWins, report.firstPlayerWins),
      ]),
      paint('bold', messages.means),
      ...table(means),
      messages.speed(report.gamesPerSecond),
    ]);
  }
}
