import { translated } from '../../core/Language.js';

// prettier-ignore
type Label =
  | 'chooseTerrain' | 'choosePlants' | 'roster' | 'begin' | 'back' | 'sleepsHere'
  | 'garden' | 'sun' | 'coins' | 'shovel' | 'pause' | 'sound' | 'getReady' | 'hugeWave' | 'lastWave'
  | 'resume' | 'save' | 'load' | 'mainMenu' | 'playAgain' | 'replayOver' | 'victory' | 'defeat'
  | 'noSaves' | 'copy' | 'automatic' | 'autopilot' | 'replay';

/** The words of the page. */
export interface ScreenMessages extends Readonly<Record<Label, string>> {
  readonly keys: readonly (readonly [key: string, effect: string])[];
  figures(cost: number, rechargeSeconds: number, health: number): string;
  wave(wave: number, waves: number): string;
  speed(speed: number): string;
  saved(path: string): string;
  notSaved(problem: string): string;
  date(iso: string): string;
}

const french: ScreenMessages = {
  chooseTerrain: 'Choisissez un terrain',
  choosePlants: 'Choisissez vos plantes',
  roster: 'Ils arrivent…',
  begin: 'Au jardin !',
  back: 'Retour',
  sleepsHere: "Ici, il dort tant qu'un Grain de café ne l'a pas réveillé.",
  garden: 'Le jardin',
  sun: 'Soleil',
  coins: 'Pièces',
  shovel: 'Pelle',
  pause: 'Pause',
  sound: 'Son',
  getReady: 'À vos plantoirs !',
  hugeWave: 'Une grande vague approche !',
  lastWave: 'Dernière vague !',
  resume: 'Reprendre',
  save: 'Sauvegarder',
  load: 'Charger une partie',
  mainMenu: 'Menu principal',
  playAgain: 'Rejouer',
  replayOver: 'Fin de la rediffusion',
  victory: 'Le jardin est sauvé !',
  defeat: 'Un zombie est entré chez vous…',
  noSaves: 'Aucune partie à charger.',
  copy: 'sauvegarde',
  automatic: 'partie en cours',
  autopilot: 'Pilote automatique',
  replay: 'Rediffusion',
  keys: [
    ['1 … 9, 0', 'prendre un sachet'],
    ['S', 'prendre la pelle'],
    ['← ↑ ↓ →', 'viser une case'],
    ['Entrée', 'planter ou creuser'],
    ['Espace', 'ramasser un soleil'],
    ['Échap', "reposer l'outil, ou pause"],
    ['P', 'pause'],
    ['+ −', 'changer de vitesse'],
    ['M', 'couper le son'],
  ],
  figures: (cost, recharge, health) =>
    `Coût : ${cost} · Recharge : ${recharge.toLocaleString('fr')} s · Résistance : ${health}`,
  wave: (wave, waves) => `Vague ${wave} sur ${waves}`,
  speed: (speed) => `×${speed.toLocaleString('fr')}`,
  saved: (path) => `Partie sauvegardée dans ${path}`,
  notSaved: (problem) => `La partie n'est pas sauvegardée. ${problem}`,
  date: (iso) => new Date(iso).toLocaleString('fr', { dateStyle: 'medium', timeStyle: 'medium' }),
};

const english: ScreenMessages = {
  chooseTerrain: 'Choose a terrain',
  choosePlants: 'Choose your plants',
  roster: 'They are coming…',
  begin: 'To the garden!',
  back: 'Back',
  sleepsHere: 'Here it sleeps until a Coffee Bean wakes it.',
  garden: 'The garden',
  sun: 'Sun',
  coins: 'Coins',
  shovel: 'Shovel',
  pause: 'Pause',
  sound: 'Sound',
  getReady: 'Trowels at the ready!',
  hugeWave: 'A huge wave is on its way!',
  lastWave: 'Last wave!',
  resume: 'Resume',
  save: 'Save',
  load: 'Load a game',
  mainMenu: 'Main menu',
  playAgain: 'Play again',
  replayOver: 'End of the replay',
  victory: 'The garden is safe!',
  defeat: 'A zombie got into your house…',
  noSaves: 'There is no game to load.',
  copy: 'saved copy',
  automatic: 'game in progress',
  autopilot: 'Autopilot',
  replay: 'Replay',
  keys: [
    ['1 … 9, 0', 'take a packet'],
    ['S', 'take the shovel'],
    ['← ↑ ↓ →', 'aim at a tile'],
    ['Enter', 'plant or dig'],
    ['Space', 'collect a sun'],
    ['Esc', 'put the tool down, or pause'],
    ['P', 'pause'],
    ['+ −', 'change speed'],
    ['M', 'mute'],
  ],
  figures: (cost, recharge, health) => `Cost: ${cost} · Recharge: ${recharge} s · Toughness: ${health}`,
  wave: (wave, waves) => `Wave ${wave} of ${waves}`,
  speed: (speed) => `×${speed}`,
  saved: (path) => `Game saved in ${path}`,
  notSaved: (problem) => `The game is not saved. ${problem}`,
  date: (iso) => new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' }),
};

export const SCREEN_MESSAGES = translated<ScreenMessages>({ fr: french, en: english });
