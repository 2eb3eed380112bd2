import type { PacManEvent } from '../../../../model/pacman/full/PacManEvent.js';
import { slide, tune, type Sound } from '../../../core/realtime/Sound.js';

const _ = null;

// prettier-ignore
const MELODY = tune(0.115, [
  3, 7, 10, 15, 10, 15, 19, _,     5, 8, 12, 17, 12, 17, 20, _,
  19, 15, 17, 14, 15, 12, 14, 10,  12, 14, 15, _, 15, 15,
]);
const BASS = tune(0.23, [-21, -14, -21, -14, -19, -12, -19, -12, -16, -16, -14, -14, -14, -9, -21]);
const BEEP = { wave: 'square', volume: 0.05 } as const;

/** The opening tune, in two voices. */
export const OPENING: readonly Sound[] = [
  { ...BEEP, notes: MELODY },
  { wave: 'triangle', volume: 0.18, notes: BASS },
];

/** One dot goes down and the next comes up. */
export const CHOMPS: readonly [Sound, Sound] = [
  { wave: 'triangle', volume: 0.22, notes: [slide(520, 150, 0.1)] },
  { wave: 'triangle', volume: 0.22, notes: [slide(150, 520, 0.1)] },
];

export const EFFECTS: Readonly<Partial<Record<PacManEvent['kind'], Sound>>> = {
  'eat-ghost': { wave: 'sawtooth', volume: 0.07, notes: [slide(80, 1300, 0.5)] },
  'eat-bonus': { wave: 'triangle', volume: 0.25, notes: [slide(700, 90, 0.17), slide(90, 900, 0.2)] },
  'extra-life': { ...BEEP, notes: tune(0.09, [22, _, 22, _, 22, _, 22, _, 22, _, 27, 27]) },
  'level-over': { ...BEEP, notes: tune(0.09, [3, 7, 10, 15, 19, 22, 27, 27]) },
};

export const DEATH: Sound = {
  wave: 'triangle',
  volume: 0.25,
  notes: [
    ...[800, 730, 660, 590, 520, 450].flatMap((pitch) => [
      slide(pitch, pitch - 170, 0.11),
      slide(pitch - 170, pitch - 70, 0.11),
    ]),
    slide(120, 1000, 0.16),
    slide(120, 1000, 0.16),
  ],
};

export const FRIGHT: Sound = { wave: 'triangle', volume: 0.12, notes: [slide(130, 620, 0.135)] };
export const EYES: Sound = { wave: 'sine', volume: 0.07, notes: [slide(2100, 600, 0.26)] };

/** The siren rises and quickens as the maze empties: `urgency` goes from 0 to 1. */
export function siren(urgency: number): Sound {
  const low = 400 + 350 * urgency;
  const seconds = 0.21 - 0.07 * urgency;
  return {
    wave: 'sine',
    volume: 0.06,
    notes: [slide(low, low + 480, seconds), slide(low + 480, low, seconds)],
  };
}
