import { translated } from '../../../src/view/core/Language.js';
import { DESIGN_MESSAGES } from './design/DesignMessages.js';
import { FAULT_MESSAGES } from './verdict/FaultMessages.js';

const french = {
  summary: "L'atelier : concevez et écrivez un jeu vous-même, test après test.",
  options: {
    game: "Le jeu d'un nouvel atelier : pookemon, hearthstone ou pacman.",
    task: "Choisit, par son nom ou son numéro, la tâche de l'énoncé, de l'indice et de la solution.",
    step: 'Commence à cette étape : les précédentes sont données.',
    watch: 'Refait le point à chaque enregistrement.',
    hint: 'Donne un indice pour la prochaine tâche.',
    solution: 'Montre notre solution de la prochaine tâche, sans rien écrire.',
    next: "Ajoute l'étape suivante, une fois celle-ci réussie.",
    json: "Écrit l'avancement en JSON.",
  },
  faults: FAULT_MESSAGES.fr,
  design: DESIGN_MESSAGES.fr,
  regression: "Une tâche d'une étape précédente ne passe plus.",
  help: 'Bloqué ? Relancez la commande avec --hint, puis avec --solution. Pour une autre tâche : --task NOM.',
  legend: '■ faite   □ peut être commencée   · attend une autre tâche',
  taskDone: 'Cette tâche est faite.',
  titled: (kind: string, title: string): string => `${kind} : ${title}`,
  lesson: (file: string): string => `Leçon : ${file}`,
  awaits: (ids: string): string => `Ses tests ne peuvent pas passer avant ces tâches : ${ids}.`,
  designLeft: (ids: string): string => `Ces tâches de conception restent à faire : ${ids}.`,
  noSuchTask: (typed: string, ids: string): string =>
    `L'atelier n'a pas de tâche « ${typed} ». Celles de cette étape sont : ${ids}.`,
  otherGame: (game: string): string =>
    `Cet atelier est celui de ${game}. Pour un autre jeu, nommez un autre dossier.`,
  watching: 'Enregistrez un fichier pour refaire le point. Ctrl-C pour quitter.',
  needsFolder: "Indiquez le dossier de l'atelier, comme dans « pookemon workshop mon-jeu ».",
  notEmpty: "ce dossier n'est ni vide ni un atelier. Rien n'a été écrit : choisissez-en un autre.",
  toCommit: "Tout n'est pas encore dans git : git add -A, puis git commit.",
  toInstall: 'Pour lancer les tests, installez les bibliothèques :',
  nothingOpen: 'Toutes les tâches de cette étape sont faites.',
  stepPassed: 'Étape réussie ! Essayez npm start, rédigez le rapport, faites un commit, puis :',
  finished: "L'atelier est terminé : ce jeu est le vôtre. Jouez-y avec npm start.",
  noNextStep: 'Cette étape est la dernière.',
  opened: (step: number, lesson: string): string =>
    `L'étape ${step} est prête. Lisez sa leçon, ${lesson}, puis tapez ce qui suit.`,
  progress: (step: number, steps: number, done: number, count: number): string =>
    `Étape ${step} sur ${steps} : ${done} ${done > 1 ? 'tâches faites' : 'tâche faite'} sur ${count}`,
  task: (number: number, title: string): string => `Tâche ${number} : ${title}`,
  leftOpen: (number: number, title: string): string => `La tâche ${number} reste à faire : ${title}.`,
  twoModes: (first: string, second: string): string => `--${first} ne va pas avec --${second} : choisissez.`,
  alreadyStarted: (step: number): string =>
    `--step ne sert qu'à créer un atelier. Celui-ci en est à l'étape ${step} : --next ajoute la suivante.`,
  noWorkshop: (folder: string): string =>
    `« ${folder} » n'est pas un atelier. Pour en créer un, relancez sans option.`,
  notInstalled: (folder: string): string =>
    `Les tests ne peuvent pas être lancés : faites npm install dans « ${folder} ».`,
  stillOpen: (what: string): string => `Cette étape n'est pas finie. ${what}.`,
  insideAnother: (folder: string, workshop: string): string =>
    `« ${folder} » serait un nouvel atelier dans celui de ${workshop}. Pour faire le point, tapez pookemon workshop, sans rien après.`,
  badSettings: (file: string, cause: string): string =>
    `${file} est absent ou illisible. Rétablissez-le avec git, ou réglez son conflit. TypeScript dit : ${cause}`,
};

export type WorkshopMessages = Readonly<typeof french>;

const english: WorkshopMessages = {
  summary: 'The workshop: design and write a game yourself, test by test.',
  options: {
    game: 'The game of a new workshop: pookemon, hearthstone or pacman.',
    task: 'Chooses, by name or number, the task of the statement, the hint and the solution.',
    step: 'Starts at this step: the earlier ones are given.',
    watch: 'Says where you stand at each save.',
    hint: 'Gives a hint for the next task.',
    solution: 'Shows our solution to the next task, and writes nothing.',
    next: 'Adds the next step, once this one passes.',
    json: 'Writes the progress as JSON.',
  },
  faults: FAULT_MESSAGES.en,
  design: DESIGN_MESSAGES.en,
  regression: 'A task of an earlier step no longer passes.',
  help: 'Stuck? Run the command again with --hint, then with --solution. For another task: --task NAME.',
  legend: '■ done   □ can be started   · waits for another task',
  taskDone: 'This task is done.',
  titled: (kind, title) => `${kind}: ${title}`,
  lesson: (file) => `Lesson: ${file}`,
  awaits: (ids) => `Its tests cannot pass before these tasks: ${ids}.`,
  designLeft: (ids) => `These design tasks are still open: ${ids}.`,
  noSuchTask: (typed, ids) => `The workshop has no task "${typed}". Those of this step are: ${ids}.`,
  otherGame: (game) => `This workshop is for ${game}. For another game, name another folder.`,
  watching: 'Save a file to check again. Ctrl-C quits.',
  needsFolder: 'Name the folder of the workshop, as in "pookemon workshop my-game".',
  notEmpty: 'this folder is neither empty nor a workshop. Nothing was written: choose another.',
  toCommit: 'Not all of it is in git yet: git add -A, then git commit.',
  toInstall: 'To run the tests, install the libraries:',
  nothingOpen: 'Every task of this step is done.',
  stepPassed: 'This step passes! Try npm start, write the report, commit, then:',
  finished: 'The workshop is over: this game is yours. Play it with npm start.',
  noNextStep: 'This step is the last.',
  opened: (step, lesson) =>
    `Step ${step} is ready. Read its lesson, ${lesson} (in French), then type what follows.`,
  progress: (step, steps, done, count) => `Step ${step} of ${steps}: ${done} of ${count} tasks done`,
  task: (number, title) => `Task ${number}: ${title}`,
  leftOpen: (number, title) => `Task ${number} is still open: ${title}.`,
  twoModes: (first, second) => `--${first} does not go with --${second}: choose one.`,
  alreadyStarted: (step) =>
    `--step is for a new workshop. This one is at step ${step}: --next adds the next.`,
  noWorkshop: (folder) => `"${folder}" is not a workshop. To create one, run the command with no option.`,
  notInstalled: (folder) => `The tests cannot run: do npm install in "${folder}".`,
  stillOpen: (what) => `This step is not finished. ${what}.`,
  insideAnother: (folder, workshop) =>
    `"${folder}" would be a new workshop inside that of ${workshop}. To see where you stand, type pookemon workshop, with nothing after it.`,
  badSettings: (file, cause) =>
    `${file} is missing or unreadable. Restore it with git, or settle its conflict. TypeScript says: ${cause}`,
};

export const WORKSHOP_MESSAGES = translated<WorkshopMessages>({ fr: french, en: english });
