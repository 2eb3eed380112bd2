import { BLAST_REACH, type Reach } from '../activities.js';
import { BLAST_DAMAGE, HOUSE_X, seconds, SIGHT_X } from '../figures.js';
import type { Plant } from '../garden/Plant.js';
import { centreOf, isWithin } from '../geometry.js';

/** What a bomb or a trap does when it goes off. */
export type Effect = (plant: Plant) => void;

const COLD = { damage: 20, chill: seconds(20), reach: ['standing', 'leaping', 'submerged'] } as const;
const CRATER = seconds(180);

/** A round blast, which also brings ladders down. */
export function blast(radius: number, rows: number): Effect {
  return (plant) => {
    const { horde, lawn } = plant.game;
    for (const zombie of horde.around(plant, radius, rows, BLAST_REACH)) zombie.blast();
    for (const plot of lawn.plots) if (isWithin(radius, plant, centreOf(plot))) plot.hasLadder = false;
  };
}

/** A heavy blow on all the zombies within so many tiles of a place in the plant's row. */
export function flatten(width: number, reach: Reach, placeOf: (plant: Plant) => number): Effect {
  return (plant) => {
    const x = placeOf(plant);
    for (const zombie of plant.game.horde.between(plant.row, x - width, x + width, reach))
      zombie.hurt(BLAST_DAMAGE, 'through');
  };
}

export const burnRow: Effect = ({ game, row }) => {
  for (const zombie of game.horde.between(row, HOUSE_X, SIGHT_X, BLAST_REACH)) {
    zombie.ailments.thaw();
    zombie.blast();
  }
  game.lawn.iceIn(row).melt();
  for (const plot of game.lawn.plotsIn(row)) plot.hasLadder = false;
};

export const freezeAll: Effect = ({ game }) => {
  for (const zombie of game.horde.hostile.filter((other) => other.isExposedTo(COLD.reach))) {
    const onLand = zombie.ailments.isChilled ? game.dice.ticks(3, 4) : game.dice.ticks(4, 6);
    zombie.ailments.freeze(zombie.isInWater ? seconds(3) : onLand);
    zombie.ailments.chill(COLD.chill);
    zombie.hurt(COLD.damage, 'around');
  }
};

export const digCrater: Effect = ({ game, plot }) => {
  for (const plant of plot.plants) plant.lose('blown-up');
  plot.craterFilledAt = game.now + CRATER;
};

export const blowAway: Effect = ({ game }) => {
  for (const zombie of game.horde.hostile)
    if (zombie.action.posture === 'airborne') zombie.kill('blown-away');
  game.sky.blowFogAway();
};

export const drownTarget: Effect = ({ target }) => {
  target?.kill('drowned');
};

export const removeGrave: Effect = ({ plot }) => {
  plot.hasGrave = false;
};

export const wakeSleeper: Effect = ({ plot }) => {
  for (const plant of plot.plants) if (plant.isAsleep) plant.wake();
};
