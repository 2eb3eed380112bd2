import { englishCount, listed } from '../text/grammar.js';
import { excerpt, printable } from '../text/printable.js';
import type { FileKind, FileMessages } from './FileMessages.js';

const KINDS: Readonly<Record<FileKind, string>> = {
  save: 'a save',
  scenario: 'a scenario',
  settings: 'a settings file',
};

const OPENED_BY: Readonly<Record<FileKind, string>> = {
  save: 'pookemon resume',
  scenario: '--scenario',
  settings: '--config',
};

function hint(nearest: string | null, known: readonly string[]): string {
  if (nearest !== null) return ` Did you mean "${nearest}"?`;
  return known.length > 0 && known.length <= 30 ? ` Choose ${listed(known, 'or')}.` : '';
}

export const english: FileMessages = {
  systemErrors: {
    ENOENT: 'no such file or folder.',
    EACCES: 'permission denied.',
    EPERM: 'permission denied.',
    EISDIR: 'this is a folder, not a file.',
    ENOTDIR: 'a part of the path is not a folder.',
    EEXIST: 'a part of the path is not a folder.',
    ENOSPC: 'the disk is full.',
    EROFS: 'the disk is read-only.',
    ENAMETOOLONG: 'the name is too long.',
  },
  syntaxErrors: {
    comma: 'invalid JSON: a comma is missing.',
    colon: 'invalid JSON: a colon is missing.',
    key: 'invalid JSON: a key in straight double quotes (") is expected.',
    value: 'invalid JSON: a value is expected, and text goes in straight double quotes (").',
    closing: 'invalid JSON: a brace or a bracket is left open.',
    text: 'invalid JSON: this text is not closed, or holds a forbidden character.',
    end: 'invalid JSON: the file should end here.',
  },
  types: {
    object: 'an object { … }',
    list: 'a list [ … ]',
    text: 'text',
    flag: 'true or false',
    listOrCount: 'a list [ … ] or a number',
    nameOrObject: 'a name or an object { … }',
  },
  empty: 'the file is empty.',
  notJson: 'this is not a JSON file.',
  cutShort: 'the file is cut short: it stops before the end of the JSON.',
  noUnfinishedGame: 'There is no game to resume. To start one: pookemon',
  noGame: 'There is no saved game. To start one: pookemon',
  holdsUnfinishedGame:
    'this file holds an unfinished game. Go on with it by pookemon resume, or choose another name.',
  nameTaken: 'this file exists, and is no copy of this game. Choose another name.',
  notAFile: 'this is not an ordinary file.',
  stuckGenerator: 'the state of the random generator cannot be all zeros.',
  fault: (file, cause, place) => {
    const where = place ? `, line ${place.line}, column ${place.column}` : '';
    return `${printable(file)}${where}${place?.path ? ` (${excerpt(place.path, 80)})` : ''}: ${cause}`;
  },
  tooLarge: (mebibytes) => `the file is over the limit of ${mebibytes} MiB.`,
  tooDeep: (depth) => `the file is over the limit of ${depth} levels of nesting.`,
  repeatedKey: (key) => `the key "${excerpt(key)}" is given twice.`,
  unknownKey: (key, nearest, known) => `unknown key "${excerpt(key)}".${hint(nearest, known)}`,
  missingKey: (key) => `the key "${key}" is missing.`,
  wrongType: (expected, received) => `expected ${expected}, not ${received}.`,
  integer: (min, max, step) => `${step === 1 ? 'an integer' : `a multiple of ${step}`} from ${min} to ${max}`,
  unknownName: (received, nearest, known) => `unknown name "${received}".${hint(nearest, known)}`,
  listSize: (size, min, max) =>
    `this list has ${englishCount(size, 'item')}; it takes ${min === max ? min : `${min} to ${max}`}.`,
  otherKind: (expected, found) =>
    found === null
      ? `this is not ${KINDS[expected]}.`
      : `this is ${KINDS[found]}, not ${KINDS[expected]}. Open it with ${OPENED_BY[found]}.`,
  newerVersion: (version, known) =>
    `this file has format ${version}, which is newer than this program's (${known}). Update pookemon.`,
  otherGame: (found, expected) => `this file is for the game "${excerpt(found)}", not for ${expected}.`,
  notOverwritten: (fault) => `${fault} The file is not overwritten: choose another name.`,
  gameNotLoaded: (game, nearest) =>
    `"${excerpt(game)}" is not a supplied game.${hint(nearest, [])} A save never loads code: if this game is your own, give its path with --game.`,
  playerNotLoaded: (player) =>
    `the game was played by "${excerpt(player, 80)}". A save never loads code: name the players with --players.`,
};
