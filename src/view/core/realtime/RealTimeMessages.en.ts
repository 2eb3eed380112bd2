import type { RealTimeMessages } from './RealTimeMessages.js';

export const english: RealTimeMessages = {
  options: {
    view: 'Where to show a real-time game: in a page (the default) or in the terminal.',
    port: "The page's port, on this machine only. By default, a free one.",
    'no-open': "Prints the page's address without opening the browser.",
  },
  leaveRunning: 'Leave this command running: it saves the game.',
  howToStop: 'Press Ctrl-C to stop.',
  humanNeedsScreen:
    'Here the terminal view is only a log of events, in which a human cannot play. Add --players expert, or play in the page.',
  fileNeedsTerminal: "A page does not load a strategy's file: add --view terminal.",
  noSequence: '--sequence draws a turn, and a real-time game has none. Try --explain.',
  serverGone: 'The pookemon command no longer answers.',
  servedAt: (address) => `The game is waiting for you at ${address}`,
  portUnavailable: (port) => `Port ${port} is taken, or reserved. Choose another, or leave --port out.`,
  turnBasedHasNoPage: (option, game) =>
    `--${option} is only for a page, and ${game} is played in the terminal.`,
  notWithTerminal: (option) =>
    `--${option} is only for a page, but --view terminal and --explain use the terminal.`,
};
