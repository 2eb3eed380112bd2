import type { ManualMessages } from './ManualMessages.js';

export const english: ManualMessages = {
  welcome: 'Keep the zombies out of the house until the last wave is beaten.',
  about: {
    expert:
      'Picks its plants for the level, grows its sun first, and reinforces the row that would not hold.',
    random: 'Collects the sun, and plants anything anywhere.',
    terrain: 'The terrain: day, night, pool, fog or roof. Without it, the player chooses.',
    seconds: 'Seconds of play',
    waves: 'Waves reached',
    kills: 'Zombies destroyed',
    mowers: 'Mowers left',
  },
  headings: {
    rules: 'The rules of Plants vs Zombies',
    terrains: 'Terrains',
    plants: 'Plants',
    zombies: 'Zombies',
    settings: 'Keys of the --config file, and their usual values',
  },
  rules: [
    [
      'Aim',
      'Zombies come from the right, and eat the plants in their way. You lose if one reaches the house, and win when the last wave is beaten.',
    ],
    ['Before', 'Choose a terrain, look at the zombies drawn for it, and pick your plants.'],
    ['Sun', 'Plants cost sun. Collect what falls from the sky and what your plants make, before it fades.'],
    [
      'Planting',
      'A tile holds one plant, with a support under it and a Pumpkin around it. A packet recharges after each use. The shovel refunds nothing.',
    ],
    ['Mushrooms', 'They sleep by day, unless a Coffee Bean wakes them.'],
    ['Mowers', 'Each row has one. It clears the row once, when a zombie touches it.'],
    [
      'Waves',
      'They grow, and come sooner when you beat them fast. Every tenth is huge. An ambush follows the last, except by day.',
    ],
  ],
  controls: [
    ['Click', 'Take a packet or the shovel, plant, dig, collect.'],
    ['1 to 9, 0', 'Take a packet.'],
    ['S', 'Take the shovel.'],
    ['Arrows, Enter', 'Choose a tile, then plant or dig. Move through a menu.'],
    ['Space', 'Collect the oldest sun or coin.'],
    ['Esc', 'Put the tool down, as a right click does. With no tool, pause.'],
    ['P', 'Pause.'],
    ['+, -', 'Speed up, slow down.'],
    ['M', 'Mute.'],
  ],
  settings: {
    waves: 'The length of a game, in waves.',
    plantSlots: 'How many plants are picked.',
    zombieTypes: 'How many types of zombie are drawn, at most.',
    startingSun: 'The sun to start with.',
    graves: 'The graves of the night garden.',
    fogColumns: 'The columns that the fog covers.',
    firstWaveDelay: 'The seconds before the first wave.',
    zombieSpeed: 'The speed of zombies, in percent.',
    waveSize: 'The size of waves, in percent.',
    waveRate: 'How often waves come, in percent.',
    skySunRate: 'How often sun falls, in percent.',
  },
  price: (cost, recharge) => `${cost} sun, ${recharge} s.`,
};
