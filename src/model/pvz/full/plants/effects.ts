import { BLAST_DAMAGE, HOUSE_X, seconds, SIGHT_X } from '../../figures.js';
import { BLAST_REACH, PLUNGING_REACH } from '../activities.js';
import type { FullPlant } from '../garden/FullPlant.js';

/** What a bomb or a trap does when it goes off. */
export type Effect = (plant: FullPlant) => void;

const COLD = { damage: 20, chill: seconds(20), reach: ['standing', 'leaping', 'submerged'] } as const;
const CRATER = seconds(180);

/** A heavy blow on all the zombies within half a tile of where the plant has aimed. */
export const flatten: Effect = ({ game, row, aimX }) => {
  for (const zombie of game.horde.between(row, aimX - 0.5, aimX + 0.5, [...PLUNGING_REACH, 'leaping']))
    zombie.hurt(BLAST_DAMAGE);
};

export const burnRow: Effect = ({ game, row }) => {
  for (const zombie of game.horde.between(row, HOUSE_X, SIGHT_X, BLAST_REACH)) {
    zombie.ailments.thaw();
    zombie.blast();
  }
  game.lawn.iceIn(row).melt();
  for (const plot of game.lawn.plotsIn(row)) plot.hasLadder = false;
};

export const freezeAll: Effect = ({ game }) => {
  for (const zombie of game.horde.attackers.filter((other) => other.isExposedTo(COLD.reach))) {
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
  for (const zombie of game.horde.attackers)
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
