import type { RealTimeMessages } from './RealTimeMessages.js';

export const french: RealTimeMessages = {
  options: {
    view: 'Où montrer un jeu en temps réel : dans une page (par défaut) ou dans le terminal.',
    port: 'Le port de la page, sur cette machine seulement. Par défaut, un port libre.',
    'no-open': "Affiche l'adresse de la page sans ouvrir le navigateur.",
  },
  leaveRunning: 'Laissez cette commande tourner : elle sauvegarde la partie.',
  howToStop: 'Appuyez sur Ctrl-C pour arrêter.',
  humanNeedsScreen:
    'Ici, le terminal ne montre que le journal des événements : un humain ne peut pas y jouer. Ajoutez --players expert, ou jouez dans la page.',
  fileNeedsTerminal: "Une page ne charge pas le fichier d'une stratégie : ajoutez --view terminal.",
  noSequence: "--sequence dessine un tour, et un jeu en temps réel n'en a pas. Essayez --explain.",
  serverGone: 'La commande pookemon ne répond plus.',
  servedAt: (address) => `Le jeu vous attend à l'adresse ${address}`,
  portUnavailable: (port) =>
    `Le port ${port} est déjà pris, ou réservé. Choisissez-en un autre, ou retirez --port.`,
  turnBasedHasNoPage: (option, game) =>
    `--${option} ne vaut que pour une page, et ${game} se joue dans le terminal.`,
  notWithTerminal: (option) =>
    `--${option} ne vaut que pour une page, alors que --view terminal et --explain utilisent le terminal.`,
};
