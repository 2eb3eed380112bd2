import { HOUSE_X } from '../../../../../model/pvz/figures.js';
import type { PvzSeatView } from '../../../../../model/pvz/full/PvzSeatView.js';
import { TROPHY } from '../art/props.js';
import { SCREEN } from '../engine/PanningCamera.js';
import { ANIMATED, spriteOf } from '../engine/Sprite.js';
import { showing, type Visual } from '../engine/Visual.js';
import { BARE, newcomerSprite, zombieSprite } from './sprites.js';

// What is shown before and after the defence. `time` is in seconds, from the start of the sequence.

const CONFETTI = ['#ffd52e', '#ff6f91', '#7fd4f2', '#fffaf0', '#8be04a'];
const DOOR_X = -1.6;

/** The level's zombies wait in the street. */
export function preview({ roster, terrain }: PvzSeatView, time: number): Visual[] {
  const gap = (terrain.rows.length - 1.8) / Math.max(1, roster.length - 1);
  return roster.map((type, index) => {
    const place = { x: 11.2 + ((index * 2) % 3) * 1.25, y: 1.85 + index * gap };
    return showing(newcomerSprite(type, 'stand'), place, time / 2 + index / 3);
  });
}

export function victory(time: number): Visual[] {
  const rise = 1 - Math.exp(-2.5 * time);
  const confetti: Visual = {
    mode: 'self-drawn',
    x: -2,
    y: -2.4,
    draw: (pen) => {
      for (let index = 0; index < 140; index++) {
        const fall = time * (160 + ((index * index * 37) % 139)) - ((index * 89) % 500);
        pen.fillStyle = CONFETTI[index % CONFETTI.length] ?? '';
        pen.fillRect(
          ((index * 131) % SCREEN.width) + 20 * Math.sin(2 * time + index),
          fall % 1200,
          14,
          12 * Math.cos(6 * time + index),
        );
      }
    },
  };
  return [
    confetti,
    showing(spriteOf('trophy', TROPHY, ANIMATED), { x: 4.25, y: 3 - 2.7 * rise, scale: 1.3 * rise }, time),
  ];
}

/** Night closes in on the zombie, which walks to the door and dances there. */
export function defeat({ intruder, terrain }: PvzSeatView, time: number): Visual[] {
  if (intruder === undefined) return [];
  const walked = Math.min(1, time / 2.5);
  const door = terrain.rows.length / 2 + 0.65;
  const place = {
    x: HOUSE_X + (DOOR_X - HOUSE_X) * walked,
    y: intruder.y + 0.35 + (door - intruder.y - 0.35) * walked,
  };
  const { armour, tool } = intruder.body;
  const sprite = zombieSprite(intruder.type.name, {
    ...BARE,
    armour,
    tool,
    gait: walked < 1 ? 'walk' : 'dance',
  });
  const darkness: Visual = {
    mode: 'self-drawn',
    ...place,
    draw: (pen) => {
      const radius = 260 + 1600 * (1 - walked) ** 2;
      pen.fillStyle = pen.createRadialGradient(0, -80, radius / 2, 0, -80, radius);
      pen.fillStyle.addColorStop(0, '#0c041000');
      pen.fillStyle.addColorStop(1, '#0c0410d8');
      pen.fillRect(-SCREEN.width, -SCREEN.height, 3 * SCREEN.width, 2 * SCREEN.height);
    },
  };
  return [showing(sprite, place, time), darkness];
}
