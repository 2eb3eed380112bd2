import { TICKS_PER_SECOND } from '../../../model/pvz/figures.js';
import { englishCount } from '../../core/text/grammar.js';
import { english as names } from '../names/NameMessages.en.js';
import type { MoveMessages } from './MoveMessages.js';

export const english: MoveMessages = {
  moves: {
    'choose-terrain': ({ terrain }) => `the ${names.terrains[terrain][0]} terrain`,
    pick: ({ plant }) => `take the ${names.plants[plant][0]} packet`,
    'put-back': ({ plant }) => `put the ${names.plants[plant][0]} packet back`,
    'go-back': () => 'go back to the terrains',
    begin: () => 'begin the defence',
    plant: ({ plant, row, column }) =>
      `plant ${names.plants[plant][0]} (row ${row + 1}, column ${column + 1})`,
    shovel: ({ row, column }) => `dig up a plant (row ${row + 1}, column ${column + 1})`,
    collect: () => 'collect',
    wait: () => 'wait',
  },
  reasons: {
    chance: 'At random.',
    'suits-the-level': 'This kit suits the level.',
    harvest: 'What is left lying fades.',
    economy: 'More sun is needed.',
    emergency: 'A zombie would get through.',
    defence: 'It strengthens the row.',
    patience: 'Nothing useful can be planted yet.',
  },
  refusals: {
    'not-now': () => 'That cannot be done now.',
    'unknown-name': () => 'No plant or terrain has that name.',
    'already-picked': ({ plant }) => `${names.plants[plant][0]} is already picked.`,
    'not-picked': ({ plant }) => `${names.plants[plant][0]} is not among your packets.`,
    'no-free-slot': ({ slots }) => `You can take only ${englishCount(slots, 'plant')}.`,
    'nothing-picked': () => 'Pick at least one plant.',
    recharging: ({ plant, ticksLeft }) =>
      `${names.plants[plant][0]} is ready in ${Math.ceil(ticksLeft / TICKS_PER_SECOND)} s.`,
    'not-enough-sun': ({ plant, missing }) => `${names.plants[plant][0]} needs ${missing} more sun.`,
    'off-the-lawn': () => 'That is outside the garden.',
    occupied: () => 'This tile is taken.',
    'on-grave': () => 'Only a Grave Buster can go on a grave.',
    'on-crater': () => 'Nothing grows in a crater.',
    'on-ice': () => 'Nothing grows on ice.',
    'needs-lily-pad': () => 'Plant a Lily Pad first.',
    'needs-pot': () => 'Put a Flower Pot down first.',
    'needs-water': () => 'This plant grows only on water.',
    'needs-land': () => 'This plant cannot go on water.',
    'needs-bare-ground': () => 'This plant needs bare ground.',
    'needs-grave': () => 'This plant goes on a grave.',
    'needs-sleeper': () => 'This plant goes on a sleeping mushroom.',
    'nothing-to-shovel': () => 'There is nothing to dig up here.',
    'nothing-to-collect': () => 'There is nothing left to collect here.',
  },
};
