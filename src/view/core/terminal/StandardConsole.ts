import { injectable } from 'inversify';
import { createInterface, type Interface } from 'node:readline';
import type { TextConsole } from '../TextConsole.js';

@injectable()
export class StandardConsole implements TextConsole {
  private readonly input: Interface = createInterface({ input: process.stdin, crlfDelay: Infinity });

  /** One iterator for the whole game: it keeps the lines that come before they are asked for. */
  private readonly lines: AsyncIterator<string> = this.input[Symbol.asyncIterator]();

  public print(line: string): void {
    console.log(line);
  }

  public clear(): void {
    if (process.stdin.isTTY) console.clear();
  }

  public async readLine(): Promise<string | null> {
    if (process.stdin.isTTY) process.stdout.write('> ');
    const next = await this.lines.next();
    return next.done === true ? null : next.value;
  }

  public close(): void {
    this.input.close();
  }
}
