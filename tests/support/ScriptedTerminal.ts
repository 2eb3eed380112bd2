import type { Terminal } from '../../src/view/core/Terminal.js';
import { unpainted } from '../../src/view/core/text/paint.js';

/** A terminal that types the lines it is given, then ends its input, and keeps all that is printed. */
export class ScriptedTerminal implements Terminal {
  readonly isInterrupted = false;
  readonly output: string[] = [];
  readonly errors: string[] = [];

  /** What was in the window at each prompt, the prompt included. */
  readonly screens: string[][] = [];
  private readonly lines: Iterator<string>;
  private clearedAt = 0;

  constructor(
    lines: Iterable<string> = [],
    readonly isInteractive = false,
    readonly rows = 40,
  ) {
    this.lines = lines[Symbol.iterator]();
  }

  print(lines: readonly string[]) {
    this.output.push(...lines.map((line) => unpainted(line).trimEnd()));
  }

  printError(lines: readonly string[]) {
    this.errors.push(...lines.map(unpainted));
  }

  clear() {
    if (this.isInteractive) this.clearedAt = this.output.length;
  }

  ask(prompt: string) {
    this.print([prompt]);
    this.screens.push(this.output.slice(this.clearedAt).slice(-this.rows));
    const next = this.lines.next();
    return Promise.resolve(next.done ? null : next.value);
  }

  pause() {
    return Promise.resolve();
  }

  close() {
    // Nothing is open.
  }
}

/** What `yes ''` types. */
export function* emptyLines() {
  for (;;) yield '';
}
