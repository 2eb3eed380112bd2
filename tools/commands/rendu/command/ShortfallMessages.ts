import { translated } from '../../../../src/view/core/Language.js';
import type { Sentences } from '../../../../src/view/core/text/tell.js';
import type { Shortfall } from '../archive/Shortfall.js';

export type ShortfallMessages = Sentences<Shortfall>;

const FRENCH_BROWSER =
  "L'archive n'aura pas de PDF : pour l'imprimer, il faut Chrome, Chromium ou Edge. Installez-en un (https://www.google.com/chrome, ou sudo apt install chromium), ou donnez son chemin dans la variable POOKEMON_BROWSER.";

const french: ShortfallMessages = {
  'no-browser': () => `Attention : aucun navigateur n'a été trouvé. ${FRENCH_BROWSER}`,
  'wrong-browser': ({ browser }) =>
    `Attention : POOKEMON_BROWSER désigne ${browser}, qui n'existe pas. ${FRENCH_BROWSER}`,
  'not-printed': ({ browser, detail }) =>
    `Attention : ${browser} n'a pas pu imprimer le rapport (${detail}). ${FRENCH_BROWSER}`,
  'not-a-text': ({ path }) =>
    `Attention : l'archive contiendra ${path}, mais pas de PDF. Exportez-le en PDF depuis votre traitement de texte, sous le même nom, puis faites un commit.`,
  'not-drawn': ({ path, detail }) =>
    `Attention : PlantUML n'a pas pu dessiner ${path} (${detail}). Ce diagramme manquera au PDF.`,
  'no-entry': () =>
    "Attention : l'archive n'aura pas de script de lancement. Il faut une méthode main en Java ; en TypeScript, un script « start » dans package.json, ou un fichier main.ts.",
  'name-taken': ({ path, instead }) =>
    `Votre fichier ${path} garde son nom dans l'archive : celui qui est généré s'appelle ${instead}.`,
};

const ENGLISH_BROWSER =
  'The archive will have no PDF: printing it needs Chrome, Chromium or Edge. Install one (https://www.google.com/chrome, or sudo apt install chromium), or give its path in the variable POOKEMON_BROWSER.';

const english: ShortfallMessages = {
  'no-browser': () => `Warning: no browser was found. ${ENGLISH_BROWSER}`,
  'wrong-browser': ({ browser }) =>
    `Warning: POOKEMON_BROWSER names ${browser}, which does not exist. ${ENGLISH_BROWSER}`,
  'not-printed': ({ browser, detail }) =>
    `Warning: ${browser} could not print the report (${detail}). ${ENGLISH_BROWSER}`,
  'not-a-text': ({ path }) =>
    `Warning: the archive will hold ${path}, but no PDF. Export it as a PDF from your word processor, under the same name, then commit.`,
  'not-drawn': ({ path, detail }) =>
    `Warning: PlantUML could not draw ${path} (${detail}). The PDF will lack this diagram.`,
  'no-entry': () =>
    'Warning: the archive will have no launch script. It takes a main method in Java; in TypeScript, a "start" script in package.json, or a file main.ts.',
  'name-taken': ({ path, instead }) =>
    `Your file ${path} keeps its name in the archive: the generated one is called ${instead}.`,
};

export const SHORTFALL_MESSAGES = translated<ShortfallMessages>({ fr: french, en: english });
