import type { ExplainMessages } from './ExplainMessages.js';

export const french: ExplainMessages = {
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
