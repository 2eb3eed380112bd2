import { injectable } from 'inversify';
import { createInterface, type Interface } from 'node:readline';
import type { Keyboard } from '../Keyboard.js';

@injectable()
export class ConsoleKeyboard implements Keyboard {
  private readonly input: Interface = createInterface({ input: process.stdin, crlfDelay: Infinity });
  /** One iterator for the whole game: it keeps the lines that come before they are asked for. */
  private readonly lines: AsyncIterator<string> = this.input[Symbol.asyncIterator]();

  public async readLine(): Promise<string | null> {
    if (process.stdin.isTTY) process.stdout.write('> ');
    const next = await this.lines.next();
    return next.done === true ? null : next.value;
  }

  public close(): void {
    this.input.close();
  }
}
