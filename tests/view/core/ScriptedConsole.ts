import type { TextConsole } from '../../../src/view/core/TextConsole.js';

/** Answers with the given lines, then with the end of the input, and keeps all that is printed. */
export class ScriptedConsole implements TextConsole {
  static readonly CLEARED = '<cleared>';

  readonly printed: string[] = [];
  isClosed = false;

  constructor(private readonly lines: string[] = []) {}

  get text() {
    return this.printed.join('\n');
  }

  print(line: string) {
    this.printed.push(line);
  }

  clear() {
    this.printed.push(ScriptedConsole.CLEARED);
  }

  readLine() {
    return Promise.resolve(this.lines.shift() ?? null);
  }

  close() {
    this.isClosed = true;
  }
}
