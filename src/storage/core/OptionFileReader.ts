import type { ServiceIdentifier } from 'inversify';

/**
 * Turns the file that an option of the kind `file` names into the value of its setting.
 * Only the command line goes through it, so no save and no page can have a file read.
 */
export interface OptionFileReader {
  read(name: string): unknown;
}

export const OPTION_FILE_READER: ServiceIdentifier<OptionFileReader> = Symbol.for('OptionFileReader');
