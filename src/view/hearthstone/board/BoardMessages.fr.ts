import type { BoardMessages } from './BoardMessages.js';

export const french: BoardMessages = {
  readiness: { sleeping: 'dort', ready: 'prêt', exhausted: 'a joué' },
  emptyField: 'aucun serviteur',
  health: 'PV',
  armour: 'armure',
  hand: 'main',
  handTitle: 'Main et pouvoir',
  handLegend: '(coût)  ✓ assez de mana',
  powerUsed: 'déjà utilisé',
  gameOver: 'Partie terminée',
  turn: (turn, actor) =>
    `${turn === 0 ? 'Choix des héros' : `Tour ${turn}`} · ${actor.isYou ? 'À vous de jouer' : `${actor.name} joue`}`,
  power: (name, text) => `Pouvoir : ${name} (${text})`,
};
