import type { Figure } from '../engine/Figure.js';
import {
  at,
  breathing,
  group,
  moving,
  paired,
  posed,
  ring,
  sized,
  swinging,
  wave,
  when,
} from '../engine/joints.js';
import { blob, line, oval, polygon } from '../engine/shapes.js';
import type { PlantLook } from './looks.js';

export const INK = '#22201cff';
export const WHITE = '#ffffffff';
export const GLINT = '#ffffff66';
export const GREEN = '#4fae3a';

export type Mood = 'happy' | 'fierce' | 'worried';

const MOUTHS: Readonly<Record<Mood, Figure>> = {
  happy: line(INK, 2.5, [-7, 11, 0, 18, 7, 11]),
  fierce: line(INK, 2.5, [-6, 15, 0, 11, 6, 15]),
  worried: oval(INK, 0, 15, 4, 3),
};

const BROWS: Readonly<Record<Mood, Figure>> = {
  happy: group(),
  fierce: paired(line(INK, 3, [3, -7, 16, -12])),
  worried: paired(line(INK, 2, [5, -13, 15, -9])),
};

export function eye({ activity }: PlantLook, x: number, y = 0): Figure {
  if (activity === 'sleeping') return line(INK, 2.5, [x - 5, y, x, y + 5, x + 5, y]);
  return group(oval(WHITE, x, y, 6, 7.5), oval(INK, x + 1.5, y, 3.6, 5), oval(WHITE, x + 2.5, y - 2, 1.3));
}

/** Any plant looks worried once it is bitten. */
export function face(look: PlantLook, x: number, y: number, usual: Mood = 'happy', scale = 1): Figure {
  const mood = look.wear > 0 ? 'worried' : usual;
  return at(x, y, sized(scale, eye(look, -9), eye(look, 9), BROWS[mood], MOUTHS[mood]));
}

export function leaf(angle: number, length: number, colour: string = GREEN): Figure {
  const middle = length / 2;
  const bulge = length / 3;
  return posed(
    { angle },
    blob(colour, [0, 0, 0, 0, middle, -bulge, length, 0, length, 0, middle, bulge]),
    line('#00000033', 1.5, [4, 0, length - 8, 0]),
  );
}

export const FOLIAGE: Figure = paired(leaf(-18, 38));

/** A head that sways at the top of a stem. */
export function onStem(height: number, ...head: Figure[]): Figure {
  const stem = line(GREEN, 6, [0, -2, -9, -height / 2, 0, -height]);
  return group(swinging(5, stem, at(0, -height, swinging(-4, ...head))), FOLIAGE);
}

/** Jolts back at the start of a volley. */
export function recoiling({ activity }: PlantLook, ...parts: Figure[]): Figure {
  const kick = (phase: number): number => (activity === 'shooting' ? Math.max(0, 1 - 4 * phase) : 0);
  return moving((phase) => ({ x: -9 * kick(phase), width: 1 - 0.15 * kick(phase) }), ...parts);
}

export function snout(colour: string, x: number, y: number, scale = 1): Figure {
  const tube = polygon(colour, [-4, -9, 20, -13, 20, 13, -4, 9]);
  return at(x, y, sized(scale, tube, oval(colour, 20, 0, 7, 14), oval('#1c2a18ff', 21, 0, 3.5, 9)));
}

export function peaHead(look: PlantLook, colour: string, ...extras: Figure[]): Figure {
  const skull = group(oval(colour, 0, 0, 25, 23), oval(GLINT, -10, -12, 7, 4));
  return recoiling(look, ...extras, snout(colour, 22, 2), skull, eye(look, -1, -4), eye(look, 12, -5));
}

export function flower(look: PlantLook, petal: string, heart: string, petals: number): Figure {
  const corolla = swinging(7, ring(petals, oval(petal, 0, -28, 100 / petals, 13)));
  return onStem(58, corolla, oval(heart, 0, 0, 24, 22), face(look, 0, -4));
}

export function cap(colour: string, spots: string, radius: number): Figure {
  const dome = blob(colour, [-38, 6, -32, -22, 0, -36, 32, -22, 38, 6, 0, 3]);
  return sized(
    radius / 34,
    dome,
    oval(spots, -15, -13, 6, 5),
    oval(spots, 5, -21, 7, 4),
    oval(spots, 19, -8, 5),
  );
}

/** A stalk with a face, under whatever it wears. */
export function mushroom(
  look: PlantLook,
  stalk: string,
  height: number,
  mood: Mood,
  ...hat: Figure[]
): Figure {
  const waist = -height / 2;
  const top = -height - 12;
  const body = blob(stalk, [-27, 2, -20, waist, -19, top, 19, top, 20, waist, 27, 2]);
  return breathing(
    0.04,
    recoiling(look, body, face(look, 1, 17 - height, mood, 0.8), at(0, -height, ...hat)),
  );
}

/** The Puff-shroom, and its cousin of the pool. */
export function puffer(look: PlantLook, stalk: string, hat: Figure): Figure {
  return mushroom(look, stalk, 40, 'happy', snout(stalk, 18, 24, 0.6), hat);
}

export function cracks({ wear }: PlantLook, x: number, y: number): Figure {
  const crack = (points: number[]): Figure => polygon('#3a2210ff', points);
  return at(
    x,
    y,
    when(wear > 0, crack([8, 0, 20, 4, 13, 13, 17, 19, 6, 28, 10, 19, 5, 12])),
    when(
      wear > 1,
      crack([-16, 2, -7, 0, -11, 12, -7, 22, -18, 13]),
      crack([-30, 44, -17, 52, -8, 68, -21, 58, -28, 56]),
    ),
  );
}

/** A catapult's arm, which whips forwards at the start of a volley. */
export function lobber(look: PlantLook, load: Figure, ...body: Figure[]): Figure {
  const whip = (phase: number): number => (look.activity === 'shooting' ? Math.max(0, 1 - 3 * phase) : 0);
  const basket = blob('#a9773c', [-62, -46, -22, -46, -28, -26, -56, -26]);
  const arm = group(line(GREEN, 5, [0, 0, -14, -30, -34, -34]), at(-42, -50, load), basket);
  const throwing = moving((phase) => ({ x: -4, y: -40, angle: 80 * whip(phase) + 4 * wave(phase) }), arm);
  return group(throwing, paired(leaf(-8, 46)), breathing(0.03, ...body));
}
