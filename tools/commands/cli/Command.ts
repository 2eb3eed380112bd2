import type { Syntax } from './Syntax.js';
import type { Call } from './Call.js';
import type { ExitCode } from '../../../src/storage/core/UserError.js';

/** One word of the command line, such as `play`. It throws a `UserError` for a user's mistake. */
export interface Command {
  readonly syntax: Syntax;
  run(call: Call): Promise<ExitCode>;
}
