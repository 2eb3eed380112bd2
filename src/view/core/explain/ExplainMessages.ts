import { translated } from '../Language.js';

const french = {
  noTurnPlayed: "Aucun tour n'a été joué en entier : le diagramme de séquence n'est pas écrit.",
  notASequence:
    "ce fichier existe, et ne vient pas de --sequence. Il n'est pas écrasé : choisissez un autre nom.",
  sequenceChanged:
    "ce diagramme a été modifié, ou vient de la version 0.1. Il n'est pas écrasé : supprimez-le, ou choisissez un autre nom.",
  creation: (factory: string, product: string): string => `${factory} a créé ${product}`,
  notification: (subject: string, event: string, observers: readonly string[]): string =>
    `${subject} notifie ${event} à ${observers.length === 0 ? 'personne (secret)' : observers.join(', ')}`,
  decision: (strategy: string, move: string, reason: string): string =>
    `${strategy} choisit : ${move}. ${reason}`,
  sequenceTitle: (game: string, turn: number): string => `${game} : le tour ${turn}, tel qu'il a été joué`,
  sequenceWritten: (turn: number, path: string): string => `Diagramme de séquence du tour ${turn} : ${path}`,
};

export type ExplainMessages = Readonly<typeof french>;

const english: ExplainMessages = {
  noTurnPlayed: 'No turn was played in full, so no sequence diagram is written.',
  notASequence:
    'this file exists, and does not come from --sequence. It is not overwritten: choose another name.',
  sequenceChanged:
    'this diagram has been changed, or comes from version 0.1. It is not overwritten: delete it, or choose another name.',
  creation: (factory, product) => `${factory} made ${product}`,
  notification: (subject, event, observers) =>
    `${subject} tells ${event} to ${observers.length === 0 ? 'nobody (a secret)' : observers.join(', ')}`,
  decision: (strategy, move, reason) => `${strategy} chooses: ${move}. ${reason}`,
  sequenceTitle: (game, turn) => `${game}: turn ${turn}, as it was played`,
  sequenceWritten: (turn, path) => `Sequence diagram of turn ${turn}: ${path}`,
};

export const EXPLAIN_MESSAGES = translated<ExplainMessages>({ fr: french, en: english });
