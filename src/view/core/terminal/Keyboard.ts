import { createInterface, type Interface } from 'node:readline';
import { excerpt } from '../text/printable.js';
import { LineClipper } from './LineClipper.js';

/** The lines of standard input. One reader serves the whole process: a second would lose piped lines. */
export class Keyboard {
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  private isClosed = false;

  public constructor(onInterrupt: () => void) {
    const { stdin, stdout } = process;
    const input = stdin.isTTY ? stdin : stdin.pipe(new LineClipper());
    const terminal = stdin.isTTY && stdout.isTTY;
    this.reader = createInterface({ input, output: stdout, terminal, crlfDelay: Infinity });
    this.lines = this.reader[Symbol.asyncIterator](); // At once, because it is what queues the lines.
    this.reader.on('SIGINT', onInterrupt); // A terminal that is being read sends Ctrl-C as a key.
    this.reader.on('close', () => {
      this.isClosed = true;
    });
    stdin.on('error', () => {
      this.close();
    });
  }

  public async read(prompt: string): Promise<string | null> {
    // `prompt` also resumes the input, which in a pipe would let `yes` queue lines without end.
    if (this.isClosed || !process.stdin.isTTY) {
      process.stdout.write(prompt);
    } else {
      this.reader.setPrompt(prompt);
      this.reader.prompt();
    }
    const next = await this.lines.next();
    const line = next.done === true ? null : next.value;
    // Only a terminal shows what was typed by itself.
    if (line === null || !process.stdin.isTTY) process.stdout.write(`${excerpt(line ?? '')}\n`);
    return line;
  }

  public close(): void {
    this.reader.close();
    if (!process.stdin.isTTY) process.stdin.destroy(); // An open pipe would keep the process alive.
  }
}
