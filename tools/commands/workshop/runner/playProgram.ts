import { Readable } from 'node:stream';
import { BlankPage } from './BlankPage.js';
import { ExitCall } from './ExitCall.js';
import type { Program } from './Job.js';

/** Runs a step's program as `npm start` would. Its input has no end, so only the end of the game stops it. */
export async function playProgram(
  program: Program,
  start: () => Promise<unknown>,
  seed: number,
): Promise<void> {
  if (program.isPage) {
    const page = new BlankPage();
    await start();
    page.play(program.typed);
    return;
  }
  const keyboard = Readable.from(forEver(program.typed));
  Object.defineProperty(process, 'stdin', { value: keyboard, configurable: true });
  process.argv = [process.execPath, program.entry, '--seed', String(seed)];
  try {
    await start();
  } catch (error) {
    if (!(error instanceof ExitCall) || error.code !== 0) throw error;
  } finally {
    keyboard.destroy();
  }
}

function* forEver(lines: readonly string[]): Generator<string> {
  for (;;) yield `${lines.join('\n')}\n`;
}
