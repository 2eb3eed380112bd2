import { listed } from '../text/grammar.js';
import { excerpt } from '../text/printable.js';
import type { PromptMessages } from './PromptMessages.js';

export const english: PromptMessages = {
  commandsReminder: 'auto · undo · hint · save NAME · help · rules · quit',
  helpTitle: 'What you can type',
  commands: [
    ['Enter', 'Plays the move suggested in brackets.'],
    ['auto', 'Plays the suggested moves to the end of the turn.'],
    ['hint', "Gives the best strategy's move, and its reason."],
    ['undo', "Takes back your last move, and the computer's replies."],
    ['save NAME', 'Keeps a copy of the game, which pookemon resume NAME opens.'],
    ['help, rules', 'Shows this page, or the rules of the game.'],
    ['quit', 'Saves and leaves. To go on later: pookemon resume.'],
  ],
  howToName: 'To choose, type a number, a name or the start of a name. Case and accents do not matter.',
  pressEnter: 'Press Enter to go on. ',
  misreadings: {
    'unknown-word': ({ word, choices }) =>
      `"${excerpt(word)}" names nothing here. Type ${listed([...choices, 'help'], 'or')}.`,
    'ambiguous-word': ({ word, choices }) =>
      `"${excerpt(word)}" could be ${listed(choices, 'or')}. Type more of it.`,
    'no-such-number': ({ word, count }) =>
      `There is no number ${excerpt(word)}${count > 1 ? `: choose from 1 to ${count}` : ''}.`,
    'extra-word': ({ word }) => `"${excerpt(word)}" is one word too many. Nothing was played.`,
    'line-too-long': ({ limit }) => `That line is too long: ${limit} characters at most.`,
    'name-needed': () => 'Give the copy a name, for example: save demo',
  },
  undo: {
    undone: 'Your last move is taken back.',
    'nothing-to-undo': 'There is no move to take back.',
    'stops-at-resumed-position':
      'Undo stops where the game was resumed: the moves of this save no longer lead to its position.',
    'stays-in-turn': 'Between humans, you can only take back your own moves of the current turn.',
  },
  suggestion: (move) => `[Enter: ${move}]`,
  advice: (move, reason) => `Hint: ${move}. ${reason}`,
  copyKept: (path) => `Copy kept in ${path}`,
  handOver: (name) => `Pass the keyboard to ${name}.`,
};
