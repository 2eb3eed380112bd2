import type { ExplainMessages } from './ExplainMessages.js';

export const english: ExplainMessages = {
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
