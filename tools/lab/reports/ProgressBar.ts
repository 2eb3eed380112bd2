import progress from 'cli-progress';
import { inject, injectable } from 'inversify';
import { SIMULATION_MESSAGES, type SimulationMessages } from './SimulationMessages.js';

/** How far a simulation is. It is drawn on standard error, and only if that is a terminal. */
@injectable()
export class ProgressBar {
  private readonly bar: progress.SingleBar;

  public constructor(@inject(SIMULATION_MESSAGES) messages: SimulationMessages) {
    const format = `{bar} {value}/{total} · ${messages.timeLeft('{eta_formatted}')}`;
    const options = { format, barsize: 30, etaBuffer: 100, clearOnComplete: true, linewrap: true };
    this.bar = new progress.SingleBar(options, progress.Presets.shades_classic);
  }

  public start(games: number): void {
    this.bar.start(games, 0);
  }

  public advance(games: number): void {
    this.bar.increment(games);
  }

  public stop(): void {
    this.bar.stop();
  }
}
