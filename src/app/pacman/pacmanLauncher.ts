import {
  CORNERING,
  type PacManSettings,
  PLAIN_TURNS,
  USUAL_SETTINGS,
} from '../../model/pacman/full/PacManSettings.js';
import type { GameLauncher } from '../core/GameLauncher.js';

/** An hour of play. */
const SIMULATED_FRAMES = 216_000;

export const pacmanLauncher: GameLauncher = {
  name: 'pacman',
  isRealTime: true,
  seats: { min: 1, max: 1 },
  players: { play: ['human'], simulate: ['expert'] },
  variants: [CORNERING, PLAIN_TURNS],
  defaultRules: [CORNERING],
  conflicts: [[CORNERING, PLAIN_TURNS]],
  options: [
    { name: 'maze', kind: 'file' },
    { name: 'start-level', kind: 'integer' },
    { name: 'spare-lives', kind: 'integer' },
    { name: 'extra-life-score', kind: 'integer' },
    { name: 'ghosts', kind: 'list' },
    { name: 'freeze-timetable', kind: 'flag' },
    { name: 'frame-limit', kind: 'integer' },
  ],
  defaultSettings: (purpose): PacManSettings =>
    purpose === 'play' ? USUAL_SETTINGS : { ...USUAL_SETTINGS, frameLimit: SIMULATED_FRAMES },
  lengthMeasure: 'frames',
  load: async () => (await import('./pacmanParts.js')).pacmanParts,
};
