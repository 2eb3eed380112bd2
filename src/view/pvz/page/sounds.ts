import type { PvzEvent } from '../../../model/pvz/PvzEvent.js';
import { pitchOf, type Sound } from '../../core/realtime/Sound.js';

function tune(semitones: readonly number[], seconds: number): Sound {
  return {
    wave: 'triangle',
    volume: 0.16,
    notes: semitones.map((step) => ({ pitch: pitchOf(step), seconds })),
  };
}

function slide(wave: Sound['wave'], volume: number, pitch: number, slideTo: number, seconds: number): Sound {
  return { wave, volume, notes: [{ pitch, slideTo, seconds }] };
}

const BANG = slide('noise', 0.3, 900, 60, 0.45);

export const SOUNDS: Readonly<Partial<Record<PvzEvent['kind'], Sound>>> = {
  planted: slide('sine', 0.25, 220, 90, 0.1),
  collected: tune([7, 12, 16], 0.05),
  'shot-landed': slide('noise', 0.06, 1400, 400, 0.04),
  'plant-triggered': BANG,
  'zombie-exploded': BANG,
  'plant-lost': slide('sine', 0.15, 330, 140, 0.18),
  'zombie-killed': slide('sawtooth', 0.05, 130, 60, 0.3),
  'mower-started': slide('sawtooth', 0.08, 60, 150, 1),
  'huge-wave-announced': tune([-17, -14, -17, -14, -11], 0.3),
  'game-won': tune([3, 7, 10, 15, 10, 15, 19], 0.14),
  'game-lost': tune([-9, -10, -12, -17, -21], 0.35),
};
