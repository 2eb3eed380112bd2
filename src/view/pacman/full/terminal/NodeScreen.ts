import { inject, injectable } from 'inversify';
import { emitKeypressEvents, type Key } from 'node:readline';
import { TERMINAL, type Terminal } from '../../../core/Terminal.js';
import type { Character, CharacterScreen } from '../text/CharacterScreen.js';

const CSI = '\u001b[';

/** The terminal's spare screen, with no cursor and no wrapping of lines; and the way back. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const LEAVE = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;
const FRAME_MILLISECONDS = 16;
const ENDING_SIGNALS = ['SIGTERM', 'SIGHUP'] as const;

/** The process's own terminal. However the program ends, short of being killed outright, it is given back. */
@injectable()
export class NodeScreen implements CharacterScreen {
  private shown: string[] = [];
  private previousFrame = 0;
  private isOpen = false;

  public constructor(@inject(TERMINAL) private readonly terminal: Terminal) {}

  public get columns(): number {
    return process.stdout.columns;
  }

  public get rows(): number {
    return process.stdout.rows;
  }

  public open(onKey: (key: string) => void): void {
    const { stdin, stdout } = process;
    this.isOpen = true;
    process.on('exit', this.close);
    for (const signal of ENDING_SIGNALS) process.on(signal, this.interrupt);
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).resume();
    stdin.on('keypress', (_: unknown, { name = '', ctrl }: Key) => {
      if (!ctrl) onKey(name);
      else if (name === 'c' || name === 'd') this.interrupt();
    });
    stdout.on('resize', () => (this.shown = [])).write(ENTER);
    this.previousFrame = performance.now();
  }

  /** Only the lines that have changed are written, so that nothing flickers. */
  public draw(lines: readonly (readonly Character[])[]): void {
    const hasColours = process.stdout.hasColors();
    const texts = Array.from({ length: this.rows }, (_, row) => this.encode(lines[row] ?? [], hasColours));
    const changes = texts
      .map((text, row) => (text === this.shown[row] ? '' : `${CSI}${row + 1}H${CSI}2K${text}`))
      .join('');
    this.shown = texts;
    if (changes !== '') process.stdout.write(changes);
  }

  public async nextFrame(): Promise<number | null> {
    await this.terminal.pause(FRAME_MILLISECONDS);
    const before = this.previousFrame;
    this.previousFrame = performance.now();
    return this.terminal.isInterrupted ? null : this.previousFrame - before;
  }

  public readonly close = (): void => {
    if (!this.isOpen) return;
    this.isOpen = false;
    for (const signal of ENDING_SIGNALS) process.off(signal, this.interrupt);
    // A window that has been closed cannot be set back, and the game must still be saved.
    process.stdin
      .on('error', () => undefined)
      .setRawMode(false)
      .pause();
    process.stdout.write(LEAVE);
  };

  /** A raw terminal sends Ctrl-C as a key, so it is turned back into the signal. */
  private readonly interrupt = (): void => {
    process.emit('SIGINT');
  };

  private encode(line: readonly Character[], hasColours: boolean): string {
    let style = '';
    const texts = line.map(({ sign, colour, isInverse }) => {
      const wanted =
        hasColours && colour !== undefined ? `;38;5;${this.codeOf(colour)}${isInverse ? ';1;7' : ''}` : '';
      const change = wanted === style ? '' : `${CSI}0${wanted}m`;
      style = wanted;
      return change + sign;
    });
    return texts.join('') + (style === '' ? '' : `${CSI}0m`);
  }

  /** The nearest of the terminal's 6 × 6 × 6 colours to "#rrggbb". */
  private codeOf(colour: string): number {
    const levelAt = (start: number): number =>
      Math.max(0, Math.round((parseInt(colour.slice(start, start + 2), 16) - 55) / 40));
    return 16 + 36 * levelAt(1) + 6 * levelAt(3) + levelAt(5);
  }
}
