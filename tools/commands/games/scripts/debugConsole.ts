import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { isatty, WriteStream } from 'node:tty';
import { writeFully } from '../../../../src/storage/core/writeFully.js';

const STANDARD_ERROR = 2;

export const IS_LOG_ON_SCREEN = isatty(STANDARD_ERROR);

/** The progress bar may stand on the line. */
const ERASE_LINE = '\r\u001b[K';

/** A Windows console takes raw bytes for its own code page, and garbles accents: a stream converts them. */
let screen: WriteStream | undefined;

/** To standard error, which leaves `--json` whole, and at once, so that the last line before an endless loop is seen. */
export function writeLog(text: string): void {
  if (IS_LOG_ON_SCREEN) (screen ??= new WriteStream(STANDARD_ERROR)).write(ERASE_LINE + text);
  else writeFully(STANDARD_ERROR, text);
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
