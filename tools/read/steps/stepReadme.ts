import { markdownTable } from '../markdown/markdownTable.js';
import type { Step } from './Step.js';

const FOLDERS = [
  ['src/model/', "Les règles. Le modèle n'affiche rien et ne lit aucune touche"],
  ['src/view/', "L'affichage"],
  ['src/controller/', 'La saisie, et la boucle du jeu'],
  ['src/patterns/', 'Les rôles du patron Observer'],
  ['src/app/', "Le point d'entrée, qui assemble le reste"],
] as const;

const DOCUMENTS = [
  ['rapports/', 'Le rapport'],
  ['soutenance.md', 'Pourquoi chaque patron, et les questions du jury'],
  ['uml/', 'Les diagrammes, en PlantUML'],
] as const;

const START = [
  'npm start              # compile, puis lance le programme',
  'npm start -- --seed 7  # la même graine redonne la même donne',
];
const START_OF_PAGE = ['npm start              # compile, puis ouvre index.html dans le navigateur'];

/** In French, and true of this step alone. */
export function stepReadme({ outline, sources, entry, isPage }: Step): string {
  const folders = FOLDERS.filter(([folder]) => sources.some((path) => path.startsWith(folder)));
  const rows = [...folders, ['tests/', 'Les tests, rangés comme les sources'] as const, ...DOCUMENTS];
  const contents = rows.map(([folder, about]) => [`\`${folder}\``, about]);
  return [
    `# ${outline.title}`,
    `${outline.summary.fr} Le programme est écrit en TypeScript.`,
    '## Lancer',
    'Il faut [Node](https://nodejs.org) 20.19 ou plus récent.',
    [
      '```sh',
      'npm install            # une seule fois',
      ...(isPage ? START_OF_PAGE : START),
      'npm test               # les tests',
      'npm run check          # les types des sources et des tests, le style, puis les tests',
      '```',
    ].join('\n'),
    'Dans PowerShell, tapez `npm.cmd` à la place de `npm`.',
    ...(outline.controls.length > 0
      ? ['## Jouer', markdownTable([isPage ? 'Commande' : 'On tape', 'Pour'], outline.controls)]
      : []),
    '## Lire le code',
    `Tout part de [\`${entry}\`](${entry}).`,
    `${markdownTable(['Dossier', 'Contenu'], contents)}\n`,
  ].join('\n\n');
}
