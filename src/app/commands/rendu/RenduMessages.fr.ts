import type { Check } from '../../../coursework/rendu/RenduError.js';
import { listed } from '../../../view/core/text/grammar.js';
import { excerpt } from '../../../view/core/text/printable.js';
import type { RenduMessages } from './RenduMessages.js';

const FAILED: Readonly<Record<Check, string>> = {
  uml: 'Les diagrammes UML ne sont pas à jour, ou le code est illisible : lancez npm run uml, puis faites un commit.',
  compile: 'Le code à rendre ne compile pas (npm run typecheck).',
  test: 'Les tests du code à rendre échouent (npm test).',
};

export const french: RenduMessages = {
  summary: 'Crée la branche du rendu N, avec son diagramme et son rapport.',
  options: {
    game: 'Le jeu à rendre. Les autres sont retirés de la branche.',
    notes: 'Un fichier texte : vos difficultés et vos prochaines étapes.',
    archive: 'Écrit aussi un zip : sources, script de lancement, rapport en PDF.',
    noVerify: 'Ne vérifie ni la compilation, ni les tests, ni les diagrammes.',
  },
  steps: {
    uml: 'Vérification des diagrammes…',
    generate: 'Préparation de la branche…',
    report: 'Rédaction du rapport…',
    compile: 'Compilation…',
    test: 'Tests…',
    archive: "Impression du PDF et création de l'archive…",
  },
  obstacles: {
    'no-program': ({ program }) => `Impossible de lancer ${program} : installez-le, ou ajoutez-le au PATH.`,
    'no-repository': () =>
      "Ce dossier n'est pas dans un dépôt git. Placez-vous dans votre projet, ou créez le dépôt : git init",
    'no-commit': () => "Ce dépôt n'a encore aucun commit : git add --all, puis git commit",
    'no-project': ({ root }) => `La racine de ce dépôt git, ${root}, n'est pas celle d'un projet POOkemon.`,
    'no-identity': () =>
      'Git ne connaît pas votre identité. Donnez-la-lui :\n' +
      '  git config --global user.name "Prénom Nom"\n  git config --global user.email "vous@exemple.fr"',
    uncommitted: () =>
      'Ces modifications ne sont dans aucun commit, et manqueraient au rendu. Faites un commit, ou mettez-les de côté : git stash -u',
    'branch-exists': ({ branch, isRemote }) =>
      `La branche ${branch} existe déjà. Choisissez un autre numéro ou, pour refaire ce rendu, supprimez-la :\n` +
      `  git branch ${isRemote ? '-dr' : '-D'} ${branch}`,
    'week-committed': ({ path }) =>
      `${path} existe déjà dans ce commit, et serait écrasé. Renommez-le, ou choisissez un autre numéro.`,
    'not-committed': ({ path }) => `Le rendu a besoin de ${path}, qui n'est pas dans ce commit.`,
    'archive-exists': ({ path }) => `${path} existe déjà : déplacez ou supprimez cette archive.`,
    'not-printed': ({ browser, detail }) =>
      `${browser} n'a pas pu imprimer le rapport (${detail}). POOKEMON_BROWSER peut désigner un autre navigateur.`,
    'check-failed': ({ check }) =>
      `${FAILED[check]}\nRien n'a été créé. Pour rendre malgré tout : --no-verify`,
    'not-generated': () =>
      "Les fichiers générés n'ont pas pu être refaits (npm run generate).\nRien n'a été créé. Pour rendre malgré tout : --no-verify",
    'git-failed': () => "Git a échoué. Rien n'a été créé.",
  },
  noBrowser:
    'Pour imprimer le PDF, il faut Chrome, Chromium ou Edge. Installez-en un (https://www.google.com/chrome, ou sudo apt install chromium), ou donnez son chemin dans la variable POOKEMON_BROWSER.',
  emptyNotes: 'ces notes sont vides.',
  notesAreNoText: "ce n'est pas un fichier texte. Enregistrez vos notes en .txt ou en .md.",
  notGenerated:
    'Attention : npm run generate a échoué. Les diagrammes de la branche peuvent ne pas correspondre au code.',
  noNotes:
    'Sans --notes, le rapport indique que vos difficultés et vos prochaines étapes ne sont pas renseignées.',
  interrupted: "Interrompu. Rien n'a été créé.",
  badNumber: (typed, max) =>
    `Il faut le numéro du rendu, de 1 à ${max}${typed === undefined ? '' : `, et non « ${excerpt(typed)} »`}. Par exemple : pookemon rendu 1`,
  wrongBrowser: (path) => `POOKEMON_BROWSER désigne ${path}, qui n'existe pas.`,
  made: ({ branch, report, diagram }, game) =>
    `La branche ${branch} est prête, avec le jeu ${game}, ${diagram} et ${report}.`,
  leftOut: (games) => `Elle ne contient pas ${listed(games, 'ni')}.`,
  archived: (path) => `Archive : ${path}`,
  howToPush: ({ branch }) => `Rien n'a été envoyé. Pour la rendre : git push origin ${branch}`,
};
