import type { BoardMessages } from './BoardMessages.js';

export const english: BoardMessages = {
  readiness: { sleeping: 'asleep', ready: 'ready', exhausted: 'done' },
  emptyField: 'no minions',
  health: 'HP',
  armour: 'armour',
  hand: 'hand',
  handTitle: 'Hand and power',
  handLegend: '(cost)  ✓ enough mana',
  powerUsed: 'already used',
  gameOver: 'Game over',
  turn: (turn, actor) =>
    `${turn === 0 ? 'Choosing heroes' : `Turn ${turn}`} · ${actor.isYou ? 'Your move' : `${actor.name} to play`}`,
  power: (name, text) => `Power: ${name} (${text})`,
};
