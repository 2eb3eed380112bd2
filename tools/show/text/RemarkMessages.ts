import { translated } from '../../../src/view/core/Language.js';
import type { RemarkKind } from '../../find/design/remarks/Remark.js';

/** For each kind of remark: its name, then why it matters and what to try. */
export type RemarkMessages = Readonly<Record<RemarkKind, Readonly<{ title: string; advice: string }>>>;

const french: RemarkMessages = {
  'string-identity': {
    title: 'Chaînes comparées avec ==',
    advice: 'En Java, == compare deux objets et non leur texte : utilisez equals, ou mieux, une énumération.',
  },
  'io-in-model': {
    title: 'Affichage ou saisie dans le modèle',
    advice:
      "Une règle qui affiche ou lit le clavier ne se teste pas et ne change pas d'interface : renvoyez un résultat, et laissez une vue parler au joueur.",
  },
  'copied-code': {
    title: 'Code copié',
    advice:
      'Chaque correction devra être refaite dans chaque copie : mettez la partie commune dans une classe mère ou une méthode, et passez en paramètre ce qui varie.',
  },
  'mutable-static': {
    title: 'Attribut statique modifiable',
    advice:
      "Même final, un attribut statique qui change est partagé par tous les objets et survit à la partie : faites-en l'attribut d'un objet, ou une vraie constante.",
  },
  'public-field': {
    title: 'Attribut public',
    advice:
      "N'importe quelle classe peut lui donner une valeur interdite : rendez-le privé, et offrez des méthodes qui appliquent les règles.",
  },
  'type-test': {
    title: 'Test de type',
    advice:
      "Chaque nouvelle sorte d'objet obligera à revoir ce test : déclarez une méthode dans le type commun, que chaque sorte redéfinit.",
  },
  'exposed-collection': {
    title: 'Collection interne exposée',
    advice:
      "Qui la reçoit peut la modifier à l'insu de son propriétaire : renvoyez une copie ou une vue en lecture seule, ou offrez l'opération voulue.",
  },
  'large-class': {
    title: 'Classe trop grande',
    advice:
      'Elle a sans doute plusieurs responsabilités : partez de ses plus longues méthodes, et donnez une classe à chacune des responsabilités.',
  },
  'package-cycle': {
    title: 'Paquets qui dépendent les uns des autres',
    advice:
      'Aucun ne se comprend ni ne se réutilise seul : supprimez la dépendance la plus rare, en déplaçant une classe ou en passant par une interface.',
  },
};

const english: RemarkMessages = {
  'string-identity': {
    title: 'Strings compared with ==',
    advice: 'In Java, == compares two objects and not their text: use equals or, better, an enum.',
  },
  'io-in-model': {
    title: 'Printing or input in the model',
    advice:
      'A rule that prints or reads the keyboard cannot be tested or given another interface: return a result, and let a view talk to the player.',
  },
  'copied-code': {
    title: 'Copied code',
    advice:
      'Each fix will have to be made in each copy: put the common part in a base class or a method, and pass what varies as a parameter.',
  },
  'mutable-static': {
    title: 'Mutable static field',
    advice:
      'Even when final, a static field that changes is shared by all objects and outlives the game: make it a field of an object, or a true constant.',
  },
  'public-field': {
    title: 'Public field',
    advice:
      'Any class can give it a forbidden value: make it private, and offer methods that apply the rules.',
  },
  'type-test': {
    title: 'Type test',
    advice:
      'Each new kind of object will send you back to this test: declare a method in the common type, and let each kind override it.',
  },
  'exposed-collection': {
    title: 'Inner collection handed out',
    advice:
      "Whoever gets it can change it behind its owner's back: return a copy or a read-only view, or offer the operation that is wanted.",
  },
  'large-class': {
    title: 'Large class',
    advice:
      'It probably has several responsibilities: start from its longest methods, and give each responsibility a class.',
  },
  'package-cycle': {
    title: 'Packages that depend on each other',
    advice:
      'None can be understood or reused alone: remove the rarest dependency, by moving a class or through an interface.',
  },
};

export const REMARK_MESSAGES = translated<RemarkMessages>({ fr: french, en: english });
