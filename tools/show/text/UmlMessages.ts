import { translated } from '../../../src/view/core/Language.js';
import { englishCount, frenchCount } from '../../../src/view/core/text/grammar.js';

const french = {
  summary: 'Génère les diagrammes UML du projet, ou de votre code TypeScript ou Java.',
  options: {
    out: 'Le dossier où écrire les diagrammes : par défaut, uml.',
    check: "N'écrit rien, et échoue si un diagramme n'est plus à jour.",
    svg: 'Dessine aussi chaque diagramme en SVG, les grands en feuilles.',
    url: 'Affiche un lien plantuml.com par diagramme.',
    compare: "N'écrit rien, et liste les différences entre ce diagramme et le code.",
    json: 'Avec --compare, écrit le résultat en JSON.',
  },
  /** What a check found of a file, and what an update did about it. */
  found: { missing: 'manquant', stale: 'périmé', orphaned: 'orphelin', foreign: 'à vous' },
  done: { missing: 'créé', stale: 'mis à jour', orphaned: 'supprimé', foreign: 'laissé tel quel' },
  problems: {
    syntax: (place: string, detail: string): string => `${place} : erreur de syntaxe : ${detail}`,
    'stray-guard': (place: string, detail: string): string =>
      `${place} : @guard nomme « ${detail} », qui n'est pas dans le type de retour de la méthode.`,
    'stray-bound': (place: string, detail: string): string =>
      `${place} : @atMost nomme « ${detail} », qui n'est pas une constante numérique de la classe.`,
  },
  noProject: "Ce dossier n'est dans aucun projet. Indiquez où est votre code : pookemon uml DOSSIER",
  outOfStep: 'Les diagrammes ne correspondent plus au code. Relancez la commande sans --check.',
  othersRead: 'Les autres fichiers ont été lus.',
  noMemory:
    "La mémoire manque, sans doute à cause d'une limite (ulimit -v). Relancez avec NODE_OPTIONS=--disable-wasm-trap-handler",
  tooManyTypes: (count: number, most: number): string =>
    `--svg dessine au plus ${most} classes, et ce dossier en a ${count}. Indiquez un sous-dossier, ou retirez --svg.`,
  jsonAlone: '--json ne vaut que pour --compare.',
  leftOut: (file: string): string =>
    `Attention : ${file} est laissé de côté. Seuls TypeScript et Java sont lus.`,
  notFollowed: (link: string): string => `Attention : ${link} est un lien, qui n'est pas suivi.`,
  skipped: (paths: string): string => `Les tests et les fichiers compilés ne sont pas dessinés : ${paths}`,
  longUrl: (diagram: string): string =>
    `Attention : le lien de ${diagram} dépasse 8 ko, ce qu'un serveur refuse souvent. Préférez --svg.`,
  notWith: (option: string): string => `--compare ne se combine pas avec --${option}.`,
  noClassDrawn: (file: string): string =>
    `« ${file} » ne déclare aucune classe : il faut un diagramme de classes PlantUML.`,
  noFolder: (folder: string): string => `« ${folder} » n'est pas un dossier.`,
  noTypes: (folder: string): string =>
    `« ${folder} » ne contient ni classe, ni interface, ni énumération TypeScript ou Java.`,
  notDrawn: (diagram: string, detail: string): string =>
    `PlantUML n'a pas pu dessiner ${diagram} : ${detail}`,
  upToDate: (count: number, folder: string): string =>
    `${frenchCount(count, 'diagramme')} à jour dans ${folder}`,
};

export type UmlMessages = Readonly<typeof french>;

const english: UmlMessages = {
  summary: 'Generates the UML diagrams of the project, or of your TypeScript or Java.',
  options: {
    out: 'The folder to write the diagrams in: by default, uml.',
    check: 'Writes nothing, and fails if a diagram is out of date.',
    svg: 'Also draws each diagram as an SVG, a large one as sheets.',
    url: 'Prints a plantuml.com link for each diagram.',
    compare: 'Writes nothing, and lists where this diagram and the code differ.',
    json: 'With --compare, prints the result as JSON.',
  },
  found: { missing: 'missing', stale: 'stale', orphaned: 'orphaned', foreign: 'yours' },
  done: { missing: 'created', stale: 'updated', orphaned: 'removed', foreign: 'left alone' },
  problems: {
    syntax: (place, detail) => `${place}: syntax error: ${detail}`,
    'stray-guard': (place, detail) =>
      `${place}: @guard names "${detail}", which is not in the method's return type.`,
    'stray-bound': (place, detail) =>
      `${place}: @atMost names "${detail}", which is no numeric constant of the class.`,
  },
  noProject: 'This folder is in no project. Say where your code is: pookemon uml DIR',
  outOfStep: 'The diagrams no longer agree with the code. Run the command again without --check.',
  othersRead: 'The other files were read.',
  noMemory:
    'Memory is short, probably because of a limit (ulimit -v). Run again with NODE_OPTIONS=--disable-wasm-trap-handler',
  tooManyTypes: (count, most) =>
    `--svg draws at most ${most} classes, and this folder has ${count}. Name a sub-folder, or drop --svg.`,
  jsonAlone: '--json is only for --compare.',
  leftOut: (file) => `Warning: ${file} is left out. Only TypeScript and Java are read.`,
  notFollowed: (link) => `Warning: ${link} is a link, which is not followed.`,
  skipped: (paths) => `Tests and built files are not drawn: ${paths}`,
  longUrl: (diagram) =>
    `Warning: the link of ${diagram} is over 8 KB, which a stock server refuses. Prefer --svg.`,
  notWith: (option) => `--compare does not go with --${option}.`,
  noClassDrawn: (file) => `"${file}" declares no class: a PlantUML class diagram is needed.`,
  noFolder: (folder) => `"${folder}" is not a folder.`,
  noTypes: (folder) => `"${folder}" holds no TypeScript or Java class, interface or enum.`,
  notDrawn: (diagram, detail) => `PlantUML could not draw ${diagram}: ${detail}`,
  upToDate: (count, folder) => `${englishCount(count, 'diagram')} up to date in ${folder}`,
};

export const UML_MESSAGES = translated<UmlMessages>({ fr: french, en: english });
