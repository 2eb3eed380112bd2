import type { Language } from '../../../../src/view/core/Language.js';

const french = {
  unreadCode: (place: string): string =>
    `Le patron ne peut pas être cherché tant que ${place} ne se lit pas.`,
  kinds: { draw: 'Dessiner', create: 'Créer', explain: 'Expliquer' },
  noDrawing: (file: string): string =>
    `Créez ${file}. Commencez par les deux lignes « @startuml » et « ' extrait », et finissez par « @enduml ». La leçon montre quoi écrire entre elles.`,
  unread: (line: number, text: string): string =>
    `La ligne ${line} du dessin ne se lit pas : « ${text} ». Comparez-la aux exemples de la leçon.`,
  strangers: (names: string): string =>
    `L'atelier ne sait pas ce que désignent ces noms : ${names}. Si l'un d'eux répond à une question, prenez le mot de l'énoncé.`,
  noEntry: (file: string, id: string): string =>
    `Il manque ${file}. Son texte de départ s'affiche avec --task ${id} --hint.`,
  noClassOfOwn: (file: string): string =>
    `Le comportement est le bon, mais ${file} ne se sert d'aucune classe à vous. Écrivez-en une, avec un nom, et importez-la.`,
  noPattern: (pattern: string, role: string, classes: string): string =>
    `Le comportement est le bon, mais pas la conception : aucune de vos classes (${classes}) ne tient le rôle ${role} du patron ${pattern}. Dans le jeu, que déclarent après extends ou implements les classes qui le tiennent ?`,
  lacks: (pattern: string, what: string): string =>
    `Le comportement est le bon. Au patron ${pattern}, il manque ceci : ${what}`,
  unasked: (question: string): string => `Ajoutez ce titre au rapport, et répondez dessous : ### ${question}`,
  unanswered: (question: string): string => `Sans réponse : ${question}`,
  tooShort: (question: string, fewest: number): string =>
    `Développez, en ${fewest} mots au moins : ${question}`,
  noClass: (question: string): string =>
    `Appuyez-vous sur votre code, en nommant au moins une classe : ${question}`,
  ownWords:
    "Cette tâche n'a pas de solution : le jury attend vos mots. Relisez la leçon, ou demandez --hint.",
};

export type DesignMessages = Readonly<typeof french & { language: Language }>;

const english: typeof french = {
  unreadCode: (place) => `The pattern cannot be looked for while ${place} cannot be read.`,
  kinds: { draw: 'Draw', create: 'Create', explain: 'Explain' },
  noDrawing: (file) =>
    `Create ${file}. Start with the two lines "@startuml" and "' excerpt", and end with "@enduml". The lesson shows what to write in between.`,
  unread: (line, text) =>
    `Line ${line} of the drawing cannot be read: "${text}". Compare it with the lesson's examples.`,
  strangers: (names) =>
    `The workshop cannot tell what these names stand for: ${names}. If one of them answers a question, use the statement's word.`,
  noEntry: (file, id) => `${file} is missing. --task ${id} --hint shows the text to start from.`,
  noClassOfOwn: (file) =>
    `The behaviour is right, but ${file} uses no class of your own. Write one, give it a name, and import it.`,
  noPattern: (pattern, role, classes) =>
    `The behaviour is right, but the design is not: none of your classes (${classes}) has the role ${role} in the ${pattern} pattern. In the game, what do the classes with that role declare after extends or implements?`,
  lacks: (pattern, what) => `The behaviour is right. The ${pattern} pattern lacks this: ${what}`,
  unasked: (question) => `Add this heading to the report, and answer under it: ### ${question}`,
  unanswered: (question) => `Not answered: ${question}`,
  tooShort: (question, fewest) => `Say more, in at least ${fewest} words: ${question}`,
  noClass: (question) => `Draw on your code, and name at least one class: ${question}`,
  ownWords:
    'This task has no solution: the jury wants your own words. Read the lesson again, or ask for --hint.',
};

export const DESIGN_MESSAGES: Readonly<Record<Language, DesignMessages>> = {
  fr: { ...french, language: 'fr' },
  en: { ...english, language: 'en' },
};
