import { expect } from '@jest/globals';
import { pvzLauncher } from '../../../../src/app/pvz/pvzLauncher.js';
import { FIVE_WORLDS } from '../../../../src/model/pvz/full/fiveWorlds.js';
import { PLANT_NAMES, ZOMBIE_NAMES } from '../../../../src/model/pvz/full/names.js';
import { USUAL_SETTINGS } from '../../../../src/model/pvz/full/PvzSettings.js';
import type { PvzTypes } from '../../../../src/model/pvz/full/PvzTypes.js';
import { describeRealTimeContract } from '../../../support/realtime/realTimeContract.js';

const HURRIED = {
  ...USUAL_SETTINGS,
  waves: 2,
  firstWaveDelay: 1,
  waveRate: 1000,
  zombieSpeed: 300,
  startingSun: 2000,
};

describeRealTimeContract<PvzTypes>('Plants vs Zombies', {
  launcher: pvzLauncher,
  setups: [
    { settings: HURRIED },
    {
      settings: HURRIED,
      scenario: { terrain: 'fog', roster: ZOMBIE_NAMES, packets: ['lily-pad', 'starfruit', 'doom-shroom'] },
    },
  ],

  tryMoves: ({ packets, nextId }, random) => {
    const tile = { row: random.between(0, 5), column: random.between(0, 8) };
    return [
      { kind: 'plant', plant: packets[0]?.plant ?? 'garlic', ...tile },
      { kind: 'shovel', ...tile },
      { kind: 'collect', id: random.between(0, nextId) },
      { kind: 'pick', plant: random.pick(PLANT_NAMES) },
      { kind: 'begin' },
    ];
  },

  checkInvariants: ({ sun, plants, zombies, mowers }) => {
    const places = plants.map(
      ({ name, row, column }) => `${row} ${column} ${FIVE_WORLDS.plants.get(name).layer}`,
    );
    const dead = zombies.filter(({ name, health }) => health < FIVE_WORLDS.zombies.get(name).diesBelow);
    expect(sun >= 0).toBe(true);
    expect(new Set(places).size).toEqual(plants.length);
    expect(dead).toEqual([]);
    expect(new Set(mowers.map(({ row }) => row)).size).toEqual(mowers.length);
  },
});
