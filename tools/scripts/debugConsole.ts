import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { writeFully } from '../../src/storage/core/writeFully.js';

const STANDARD_ERROR = 2;

export const IS_LOG_ON_SCREEN = isatty(STANDARD_ERROR);

/** On a terminal, the progress bar may stand on the line. */
const ERASE_LINE = IS_LOG_ON_SCREEN ? '\r\u001b[K' : '';

/** To standard error, which leaves `--json` whole, and at once, so that the last line before an endless loop is seen. */
export function writeLog(text: string): void {
  writeFully(STANDARD_ERROR, ERASE_LINE + text);
}

/** The `console` of a user's file. */
export function debugConsole(log = writeLog): Console {
  return new Console(
    new Writable({
      decodeStrings: false,
      write(text: string, _encoding, done): void {
        log(text);
        done();
      },
    }),
  );
}
