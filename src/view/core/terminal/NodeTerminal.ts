import { injectable } from 'inversify';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Terminal } from '../Terminal.js';
import { wrap } from '../text/layout.js';
import { unpainted } from '../text/paint.js';
import { Keyboard } from './Keyboard.js';

const ROWS_OF_A_PIPE = 40;
const CURSOR_HOME_AND_ERASE = '\u001b[H\u001b[J';

/** Ctrl-C, `kill`, and a window that is closed. */
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The standard streams of the process. */
@injectable()
export class NodeTerminal implements Terminal {
  public readonly isInteractive: boolean = process.stdin.isTTY && process.stdout.isTTY;
  private keyboard: Keyboard | null = null;
  private wasInterrupted = false;
  private wasCleared = false;

  public get rows(): number {
    return process.stdout.isTTY && process.stdout.rows > 0 ? process.stdout.rows : ROWS_OF_A_PIPE;
  }

  public get isInterrupted(): boolean {
    return this.wasInterrupted;
  }

  public print(lines: readonly string[]): void {
    this.write(process.stdout, lines);
  }

  public printError(lines: readonly string[]): void {
    // In a log or a pipe, a message stays on one line, where it can be searched for.
    // So does an indented line anywhere: it is a command to copy.
    const fit = (line: string): string[] =>
      process.stderr.isTTY && !line.startsWith(' ') ? wrap(line) : [line];
    this.write(process.stderr, lines.flatMap(fit));
  }

  public clear(): void {
    if (!this.isInteractive || process.env.TERM === 'dumb') return;
    // The first time, what the user had on screen is scrolled away rather than erased.
    process.stdout.write((this.wasCleared ? '' : '\n'.repeat(this.rows)) + CURSOR_HOME_AND_ERASE);
    this.wasCleared = true;
  }

  public async ask(prompt: string): Promise<string | null> {
    await this.pause(0);
    if (this.isInterrupted) return null;
    this.keyboard ??= new Keyboard(this.interrupt);
    return this.keyboard.read(this.forStream(process.stdout, prompt));
  }

  public async pause(milliseconds: number): Promise<void> {
    for (const signal of ENDING_SIGNALS)
      if (!process.listeners(signal).includes(this.interrupt)) process.on(signal, this.interrupt);
    // Even with no delay, Node gets the moment that it needs to deliver a signal.
    await (this.isInteractive && milliseconds > 0 ? setTimeout(milliseconds) : setImmediate());
  }

  public close(): void {
    this.keyboard?.close();
  }

  private readonly interrupt = (): void => {
    this.wasInterrupted = true;
    this.close();
  };

  private write(stream: NodeJS.WriteStream, lines: readonly string[]): void {
    stream.write(lines.map((line) => `${this.forStream(stream, line).trimEnd()}\n`).join(''));
  }

  /** `hasColors` obeys NO_COLOR and TERM. */
  private forStream(stream: NodeJS.WriteStream, text: string): string {
    return stream.isTTY && stream.hasColors() ? text : unpainted(text);
  }
}
