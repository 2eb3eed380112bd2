import type { ReplayMessages } from './ReplayMessages.js';

export const english: ReplayMessages = {
  commands: "Enter: forward · b: back · a move's number · start · end · quit",
  help: [
    ['Enter', 'Goes one move forward. After the last, quits.'],
    ['b', 'Goes one move back.'],
    ['a number', 'Jumps to that move.'],
    ['start, end', 'Jumps to the start or the end of the game.'],
    ['quit', 'Leaves the replay.'],
  ],
  showsPage: 'Shows that page of the game.',
  unknownCommand: 'Unknown command. Type "help" for the list.',
  unfinished: 'The save stops here. To go on with the game: pookemon resume',
  partings: {
    'move-refused': ({ moveNumber, turn }) =>
      `The moves no longer lead to the saved position: move ${moveNumber} (turn ${turn}) cannot be played any more.`,
    'other-position': ({ place }) =>
      `The moves no longer lead to the saved position: after the last one, "${place}" is different.`,
  },
  progress: (movesPlayed, moveCount) => `Move ${movesPlayed} of ${moveCount}`,
};
