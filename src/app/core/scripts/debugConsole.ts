import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { writeFully } from '../workers/writeFully.js';

const STANDARD_ERROR = 2;

/** On a terminal, the progress bar may stand on the line. */
const ERASE_LINE = isatty(STANDARD_ERROR) ? '\r\u001b[K' : '';

/**
 * The `console` of a user's file. It writes to standard error, which leaves `--json` whole, and at once,
 * so that the last line before an endless loop is seen.
 */
export const debugConsole: Console = new Console(
  new Writable({
    decodeStrings: false,
    write(text: string, _encoding, done): void {
      writeFully(STANDARD_ERROR, ERASE_LINE + text);
      done();
    },
  }),
);
