import { listed } from '../text/grammar.js';
import { excerpt, printable } from '../text/printable.js';
import type { FileKind, FileMessages } from './FileMessages.js';

const KINDS: Readonly<Record<FileKind, string>> = {
  save: 'une sauvegarde',
  scenario: 'un scénario',
  settings: 'un fichier de réglages',
};

const OPENED_BY: Readonly<Record<FileKind, string>> = {
  save: 'pookemon resume',
  scenario: '--scenario',
  settings: '--config',
};

function hint(nearest: string | null, known: readonly string[]): string {
  if (nearest !== null) return ` Vouliez-vous dire « ${nearest} » ?`;
  return known.length > 0 && known.length <= 30 ? ` Au choix : ${listed(known, 'ou')}.` : '';
}

export const french: FileMessages = {
  systemErrors: {
    ENOENT: 'fichier ou dossier introuvable.',
    EACCES: 'accès refusé.',
    EPERM: 'accès refusé.',
    EISDIR: "c'est un dossier, et non un fichier.",
    ENOTDIR: "une partie du chemin n'est pas un dossier.",
    EEXIST: "une partie du chemin n'est pas un dossier.",
    ENOSPC: 'le disque est plein.',
    EROFS: 'le disque est en lecture seule.',
    ENAMETOOLONG: 'le nom est trop long.',
  },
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
  stuckGenerator: "l'état du générateur aléatoire ne peut pas être entièrement nul.",
  fault: (file, cause, place) => {
    const where = place ? `, ligne ${place.line}, colonne ${place.column}` : '';
    return `${printable(file)}${where}${place?.path ? ` (${excerpt(place.path, 80)})` : ''} : ${cause}`;
  },
  tooLarge: (mebibytes) => `le fichier dépasse la limite de ${mebibytes} Mio.`,
  tooDeep: (depth) => `le fichier dépasse la limite de ${depth} niveaux d'imbrication.`,
  repeatedKey: (key) => `la clé « ${excerpt(key)} » est donnée deux fois.`,
  unknownKey: (key, nearest, known) => `clé inconnue : « ${excerpt(key)} ».${hint(nearest, known)}`,
  missingKey: (key) => `il manque la clé « ${key} ».`,
  wrongType: (expected, received) => `il faut ${expected}, et non ${received}.`,
  integer: (min, max, step) => `un ${step === 1 ? 'entier' : `multiple de ${step}`} de ${min} à ${max}`,
  unknownName: (received, nearest, known) => `nom inconnu : « ${received} ».${hint(nearest, known)}`,
  listSize: (size, min, max) =>
    `cette liste compte ${size} élément${size > 1 ? 's' : ''} ; il en faut ${min === max ? min : `de ${min} à ${max}`}.`,
  otherKind: (expected, found) =>
    found === null
      ? `ce n'est pas ${KINDS[expected]}.`
      : `c'est ${KINDS[found]}, et non ${KINDS[expected]}. Ce fichier s'ouvre avec ${OPENED_BY[found]}.`,
  newerVersion: (version, known) =>
    `ce fichier est au format ${version}, plus récent que celui de ce programme (${known}). Mettez pookemon à jour.`,
  otherGame: (found, expected) =>
    `ce fichier est pour le jeu « ${excerpt(found)} », et non pour ${expected}.`,
  notOverwritten: (fault) => `${fault} Le fichier n'est pas écrasé : choisissez un autre nom.`,
  gameNotLoaded: (game, nearest) =>
    `« ${excerpt(game)} » n'est pas un jeu fourni.${hint(nearest, [])} Une sauvegarde ne charge jamais de code : si ce jeu est le vôtre, donnez son chemin avec --game.`,
  playerNotLoaded: (player) =>
    `la partie était jouée par « ${excerpt(player, 80)} ». Une sauvegarde ne charge jamais de code : indiquez les joueurs avec --players.`,
};
