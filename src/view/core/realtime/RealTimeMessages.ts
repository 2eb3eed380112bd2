import { translated } from '../Language.js';

/** What is said around a match of any real-time game. */
const french = {
  leaveRunning: 'Laissez cette commande tourner : elle sauvegarde la partie.',
  howToStop: 'Appuyez sur Ctrl-C pour arrêter.',
  humanNeedsScreen:
    'Ici, le terminal ne montre que le journal des événements : un humain ne peut pas y jouer. Ajoutez --players expert, ou jouez dans la page.',
  fileNeedsTerminal: "Une page ne charge pas le fichier d'une stratégie : ajoutez --view terminal.",
  noSequence: "--sequence dessine un tour, et un jeu en temps réel n'en a pas. Essayez --explain.",
  serverGone: 'La commande pookemon ne répond plus.',
  otherCommand:
    "Cet onglet vient d'une commande pookemon précédente. Rechargez-le pour rejoindre celle qui tourne.",
  noLongerSaved: 'Cette partie ne peut plus être chargée : elle est finie, ou son fichier a changé.',
  silentTab: 'Un onglet ne répond pas : ses dernières secondes de jeu ne sont pas sauvegardées.',
  close: 'Fermer',
  servedAt: (address: string): string => `Le jeu vous attend à l'adresse ${address}`,
  portUnavailable: (port: number): string =>
    `Le port ${port} est déjà pris, ou réservé. Choisissez-en un autre, ou retirez --port.`,
  notWithTerminal: (option: string): string =>
    `--${option} ne vaut que pour une page, alors que --view terminal et --explain utilisent le terminal.`,
};

export type RealTimeMessages = Readonly<typeof french>;

const english: RealTimeMessages = {
  leaveRunning: 'Leave this command running: it saves the game.',
  howToStop: 'Press Ctrl-C to stop.',
  humanNeedsScreen:
    'Here the terminal view is only a log of events, in which a human cannot play. Add --players expert, or play in the page.',
  fileNeedsTerminal: "A page does not load a strategy's file: add --view terminal.",
  noSequence: '--sequence draws a turn, and a real-time game has none. Try --explain.',
  serverGone: 'The pookemon command no longer answers.',
  otherCommand: 'This tab comes from an earlier pookemon command. Reload it to join the one that is running.',
  noLongerSaved: 'That game can no longer be loaded: it is over, or its file has changed.',
  silentTab: 'A tab does not answer: its last seconds of play are not saved.',
  close: 'Close',
  servedAt: (address) => `The game is waiting for you at ${address}`,
  portUnavailable: (port) => `Port ${port} is taken, or reserved. Choose another, or leave --port out.`,
  notWithTerminal: (option) =>
    `--${option} is only for a page, but --view terminal and --explain use the terminal.`,
};

export const REAL_TIME_MESSAGES = translated<RealTimeMessages>({ fr: french, en: english });
