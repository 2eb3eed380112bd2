import { translated } from '../Language.js';

export interface ExplainMessages {
  readonly noTurnPlayed: string;
  readonly notASequence: string;

  creation(factory: string, product: string): string;
  notification(subject: string, event: string, observers: readonly string[]): string;
  decision(strategy: string, move: string, reason: string): string;
  sequenceTitle(game: string, turn: number): string;
  sequenceWritten(turn: number, path: string): string;
}

const french: ExplainMessages = {
  noTurnPlayed: "Aucun tour n'a été joué en entier : le diagramme de séquence n'est pas écrit.",
  notASequence:
    "ce fichier existe, et ne vient pas de --sequence. Il n'est pas écrasé : choisissez un autre nom.",
  creation: (factory, product) => `${factory} a créé ${product}`,
  notification: (subject, event, observers) =>
    `${subject} notifie ${event} à ${observers.length === 0 ? 'personne (secret)' : observers.join(', ')}`,
  decision: (strategy, move, reason) => `${strategy} choisit : ${move}. ${reason}`,
  sequenceTitle: (game, turn) => `${game} : le tour ${turn}, tel qu'il a été joué`,
  sequenceWritten: (turn, path) => `Diagramme de séquence du tour ${turn} : ${path}`,
};

const english: ExplainMessages = {
  noTurnPlayed: 'No turn was played in full, so no sequence diagram is written.',
  notASequence:
    'this file exists, and does not come from --sequence. It is not overwritten: choose another name.',
  creation: (factory, product) => `${factory} made ${product}`,
  notification: (subject, event, observers) =>
    `${subject} tells ${event} to ${observers.length === 0 ? 'nobody (a secret)' : observers.join(', ')}`,
  decision: (strategy, move, reason) => `${strategy} chooses: ${move}. ${reason}`,
  sequenceTitle: (game, turn) => `${game}: turn ${turn}, as it was played`,
  sequenceWritten: (turn, path) => `Sequence diagram of turn ${turn}: ${path}`,
};

export const EXPLAIN_MESSAGES = translated<ExplainMessages>({ fr: french, en: english });
