import { translated } from '../../../core/Language.js';
import type { SeatName } from '../../../core/play/Cast.js';

/** The words written on the board. */
const french = {
  readiness: { sleeping: 'dort', ready: 'prêt', exhausted: 'a joué' },
  emptyField: 'aucun serviteur',
  health: 'PV',
  armour: 'armure',
  hand: 'main',
  handTitle: 'Main et pouvoir',
  handLegend: '(coût)  ✓ assez de mana',
  powerUsed: 'déjà utilisé',
  gameOver: 'Partie terminée',
  /** Turn 0 is the choice of heroes. */
  turn: (turn: number, actor: SeatName): string =>
    `${turn === 0 ? 'Choix des héros' : `Tour ${turn}`} · ${actor.isYou ? 'À vous de jouer' : `${actor.name} joue`}`,
  power: (name: string, text: string): string => `Pouvoir : ${name} (${text})`,
};

export type BoardMessages = Readonly<typeof french>;

const english: BoardMessages = {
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

export const BOARD_MESSAGES = translated<BoardMessages>({ fr: french, en: english });
