import { excerpt, printable } from '../text/printable.js';
import type { StrategyMessages } from './StrategyMessages.js';

export const english: StrategyMessages = {
  mistakes: {
    threw: ({ error, place }) =>
      `It threw an error${place === null ? '' : ` at ${printable(place)}`}: ${excerpt(error, 300)}`,
    'no-decision': ({ returned }) =>
      `It must return { move, reason }, and returned: ${excerpt(returned, 200)}`,
    'illegal-move': ({ move }) => `It chose a move that is not among the legal ones: ${excerpt(move, 200)}`,
    'too-slow': ({ seconds }) => `It had not answered after ${seconds} s. Is there an endless loop?`,
    'stopped-thread': ({ cause }) => `It stopped the program: ${excerpt(cause, 200)}`,
    'no-strategy': () => 'The file must export a class or an object with a method decide.',
    'several-strategies': ({ names }) =>
      `The file exports several strategies (${excerpt(names.join(', '), 200)}): choose one with export default.`,
    asynchronous: () => 'Its method decide must answer at once: remove async.',
  },
  viewOnlyReads:
    'A view can be read, and not changed. To try a move, play it on the copy that view.imagine(random) gives.',
  howToReproduce: 'To see that game:',
  howToResume: 'The game is saved. To go on with it:',
  endless: (seed, moves) =>
    `The game of seed ${seed} had not ended after ${moves.toLocaleString('en')} moves. Do its players go round in a circle?`,
  notLoaded: (player, cause) => `The strategy ${printable(player)} cannot be loaded.\n${cause}`,
  failed: (player, number, turn, seed) =>
    `The strategy ${printable(player)} (player ${number}) failed in turn ${turn} of the game of seed ${seed}.`,
};
