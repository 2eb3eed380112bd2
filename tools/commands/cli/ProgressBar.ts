import progress from 'cli-progress';
import { inject, injectable } from 'inversify';
import { CLI_MESSAGES, type CliMessages } from './CliMessages.js';

/** How far a simulation is. It is drawn on standard error, and only if that is a terminal. */
@injectable()
export class ProgressBar {
  private readonly bar: progress.SingleBar;

  public constructor(@inject(CLI_MESSAGES) messages: CliMessages) {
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
