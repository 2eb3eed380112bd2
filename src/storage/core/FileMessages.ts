import { translated } from '../../view/core/Language.js';
import { englishCount, englishHint, frenchHint } from '../../view/core/text/grammar.js';
import { excerpt, printable } from '../../view/core/text/printable.js';

export type FileKind = 'save' | 'scenario' | 'settings';

/** Where in a file a fault is. `path` is empty for the file as a whole. */
export type Place = Readonly<{ line: number; column: number; path: string }>;

const FRENCH_KINDS: Readonly<Record<FileKind, string>> = {
  save: 'une sauvegarde',
  scenario: 'un scénario',
  settings: 'un fichier de réglages',
};

const OPENED_BY: Readonly<Record<FileKind, string>> = {
  save: 'pookemon resume',
  scenario: '--scenario',
  settings: '--config',
};

/** What can be wrong with a file. A `received` value is already fit to print. */
const french = {
  /** By the system's error code. */
  systemErrors: new Map([
    ['ENOENT', 'fichier ou dossier introuvable.'],
    ['EACCES', 'accès refusé.'],
    ['EPERM', 'accès refusé.'],
    ['EISDIR', "c'est un dossier, et non un fichier."],
    ['ENOTDIR', "une partie du chemin n'est pas un dossier."],
    ['EEXIST', "une partie du chemin n'est pas un dossier."],
    ['ENOSPC', 'le disque est plein.'],
    ['EFBIG', 'le fichier dépasse la taille que le système permet.'],
    ['EBUSY', 'un autre programme tient ce fichier ouvert.'],
    ['EROFS', 'le disque est en lecture seule.'],
    ['ENAMETOOLONG', 'le nom est trop long.'],
  ]),
  syntaxErrors: {
    comma: 'JSON incorrect : il manque une virgule.',
    colon: 'JSON incorrect : il manque « : ».',
    key: 'JSON incorrect : une clé entre guillemets droits (") est attendue.',
    value: 'JSON incorrect : une valeur est attendue, et un texte se met entre guillemets droits (").',
    closing: 'JSON incorrect : une accolade ou un crochet reste ouvert.',
    text: 'JSON incorrect : ce texte est mal fermé, ou contient un caractère interdit.',
    end: 'JSON incorrect : le fichier devrait se terminer ici.',
  },
  types: {
    object: 'un objet { … }',
    list: 'une liste [ … ]',
    text: 'un texte',
    flag: 'true ou false',
    listOrCount: 'une liste [ … ] ou un nombre',
    nameOrObject: 'un nom ou un objet { … }',
  },
  empty: 'le fichier est vide.',
  notJson: "ce n'est pas un fichier JSON.",
  cutShort: "le fichier est tronqué : il s'arrête avant la fin du JSON.",
  noUnfinishedGame: "Il n'y a aucune partie à reprendre. Pour en commencer une : pookemon",
  noGame: "Il n'y a aucune partie sauvegardée. Pour en commencer une : pookemon",
  holdsUnfinishedGame:
    'ce fichier contient une partie inachevée. Reprenez-la avec pookemon resume, ou choisissez un autre nom.',
  nameTaken: "ce fichier existe déjà, et n'est pas une copie de cette partie. Choisissez un autre nom.",
  notAFile: "ce n'est pas un fichier ordinaire.",
  badName: 'Windows refuse ce nom. Évitez < > : " | ? * et les noms réservés, comme con ou nul.',
  stuckGenerator: "l'état du générateur aléatoire ne peut pas être entièrement nul.",
  fault: (file: string, cause: string, place?: Place): string => {
    const where = place ? `, ligne ${place.line}, colonne ${place.column}` : '';
    return `${printable(file)}${where}${place?.path ? ` (${excerpt(place.path, 80)})` : ''} : ${cause}`;
  },
  tooLarge: (mebibytes: number): string => `le fichier dépasse la limite de ${mebibytes} Mio.`,
  tooDeep: (depth: number): string => `le fichier dépasse la limite de ${depth} niveaux d'imbrication.`,
  repeatedKey: (key: string): string => `la clé « ${excerpt(key)} » est donnée deux fois.`,
  unknownKey: (key: string, nearest: string | null, known: readonly string[]): string =>
    `clé inconnue : « ${excerpt(key)} ».${frenchHint(nearest, known)}`,
  missingKey: (key: string): string => `il manque la clé « ${key} ».`,
  wrongType: (expected: string, received: string): string => `il faut ${expected}, et non ${received}.`,
  integer: (min: number, max: number, step: number): string =>
    `un ${step === 1 ? 'entier' : `multiple de ${step}`} de ${min} à ${max}`,
  unknownName: (received: string, nearest: string | null, known: readonly string[]): string =>
    `nom inconnu : « ${received} ».${frenchHint(nearest, known)}`,
  conflictingRules: (first: string, second: string): string =>
    `Les variantes ${first} et ${second} se contredisent : choisissez-en une.`,
  listSize: (size: number, min: number, max: number): string =>
    `cette liste compte ${size} élément${size > 1 ? 's' : ''} ; il en faut ${min === max ? min : `de ${min} à ${max}`}.`,
  otherKind: (expected: FileKind, found: FileKind | null): string =>
    found === null
      ? `ce n'est pas ${FRENCH_KINDS[expected]}.`
      : `c'est ${FRENCH_KINDS[found]}, et non ${FRENCH_KINDS[expected]}. Ce fichier s'ouvre avec ${OPENED_BY[found]}.`,
  newerVersion: (version: number, known: number): string =>
    `ce fichier est au format ${version}, plus récent que celui de ce programme (${known}). Mettez pookemon à jour.`,
  otherGame: (found: string, expected: string): string =>
    `ce fichier est pour le jeu « ${excerpt(found)} », et non pour ${expected}.`,
  notOverwritten: (fault: string): string =>
    `${fault} Le fichier n'est pas écrasé : choisissez un autre nom.`,
  gameNotLoaded: (game: string, nearest: string | null): string =>
    `« ${excerpt(game)} » n'est pas un jeu fourni.${frenchHint(nearest, [])} Une sauvegarde ne charge jamais de code : si ce jeu est le vôtre, donnez son chemin avec --game.`,
  playerNotLoaded: (player: string): string =>
    `la partie était jouée par « ${excerpt(player, 80)} ». Une sauvegarde ne charge jamais de code : indiquez les joueurs avec --players.`,
};

export type FileMessages = Readonly<typeof french>;

const ENGLISH_KINDS: Readonly<Record<FileKind, string>> = {
  save: 'a save',
  scenario: 'a scenario',
  settings: 'a settings file',
};

const english: FileMessages = {
  systemErrors: new Map([
    ['ENOENT', 'no such file or folder.'],
    ['EACCES', 'permission denied.'],
    ['EPERM', 'permission denied.'],
    ['EISDIR', 'this is a folder, not a file.'],
    ['ENOTDIR', 'a part of the path is not a folder.'],
    ['EEXIST', 'a part of the path is not a folder.'],
    ['ENOSPC', 'the disk is full.'],
    ['EFBIG', 'the file is larger than the system allows.'],
    ['EBUSY', 'another program holds this file open.'],
    ['EROFS', 'the disk is read-only.'],
    ['ENAMETOOLONG', 'the name is too long.'],
  ]),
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
  badName: 'Windows refuses this name. Avoid < > : " | ? * and reserved names, such as con or nul.',
  stuckGenerator: 'the state of the random generator cannot be all zeros.',
  fault: (file, cause, place) => {
    const where = place ? `, line ${place.line}, column ${place.column}` : '';
    return `${printable(file)}${where}${place?.path ? ` (${excerpt(place.path, 80)})` : ''}: ${cause}`;
  },
  tooLarge: (mebibytes) => `the file is over the limit of ${mebibytes} MiB.`,
  tooDeep: (depth) => `the file is over the limit of ${depth} levels of nesting.`,
  repeatedKey: (key) => `the key "${excerpt(key)}" is given twice.`,
  unknownKey: (key, nearest, known) => `unknown key "${excerpt(key)}".${englishHint(nearest, known)}`,
  missingKey: (key) => `the key "${key}" is missing.`,
  wrongType: (expected, received) => `expected ${expected}, not ${received}.`,
  integer: (min, max, step) => `${step === 1 ? 'an integer' : `a multiple of ${step}`} from ${min} to ${max}`,
  unknownName: (received, nearest, known) => `unknown name "${received}".${englishHint(nearest, known)}`,
  conflictingRules: (first, second) =>
    `The variants ${first} and ${second} contradict each other: choose one.`,
  listSize: (size, min, max) =>
    `this list has ${englishCount(size, 'item')}; it takes ${min === max ? min : `${min} to ${max}`}.`,
  otherKind: (expected, found) =>
    found === null
      ? `this is not ${ENGLISH_KINDS[expected]}.`
      : `this is ${ENGLISH_KINDS[found]}, not ${ENGLISH_KINDS[expected]}. Open it with ${OPENED_BY[found]}.`,
  newerVersion: (version, known) =>
    `this file has format ${version}, which is newer than this program's (${known}). Update pookemon.`,
  otherGame: (found, expected) => `this file is for the game "${excerpt(found)}", not for ${expected}.`,
  notOverwritten: (fault) => `${fault} The file is not overwritten: choose another name.`,
  gameNotLoaded: (game, nearest) =>
    `"${excerpt(game)}" is not a supplied game.${englishHint(nearest, [])} A save never loads code: if this game is your own, give its path with --game.`,
  playerNotLoaded: (player) =>
    `the game was played by "${excerpt(player, 80)}". A save never loads code: name the players with --players.`,
};

export const FILE_MESSAGES = translated<FileMessages>({ fr: french, en: english });
