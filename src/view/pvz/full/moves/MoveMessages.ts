import { TICKS_PER_SECOND } from '../../../../model/pvz/figures.js';
import type { Move } from '../../../../model/pvz/full/Move.js';
import type { Reason } from '../../../../model/pvz/full/Reason.js';
import type { PvzRefusal } from '../../../../model/pvz/full/PvzRefusal.js';
import { translated } from '../../../core/Language.js';
import { englishCount, frenchCount } from '../../../core/text/grammar.js';
import type { Sentences } from '../../../core/text/tell.js';
import { NAME_MESSAGES } from '../names/NameMessages.js';

/** A move, why a strategy makes it, and why it is refused. */
export interface MoveMessages {
  readonly moves: Sentences<Move>;
  readonly reasons: Readonly<Record<Reason['kind'], string>>;
  readonly refusals: Sentences<PvzRefusal>;
}

const french: MoveMessages = {
  moves: {
    'choose-terrain': ({ terrain }) => `le terrain ${NAME_MESSAGES.fr.terrains[terrain][0]}`,
    pick: ({ plant }) => `prendre le sachet ${NAME_MESSAGES.fr.plants[plant][0]}`,
    'put-back': ({ plant }) => `reposer le sachet ${NAME_MESSAGES.fr.plants[plant][0]}`,
    'go-back': () => 'revenir aux terrains',
    begin: () => 'commencer la défense',
    plant: ({ plant, row, column }) =>
      `planter ${NAME_MESSAGES.fr.plants[plant][0]} (rangée ${row + 1}, colonne ${column + 1})`,
    shovel: ({ row, column }) => `déterrer une plante (rangée ${row + 1}, colonne ${column + 1})`,
    collect: () => 'ramasser',
    wait: () => 'attendre',
  },
  reasons: {
    chance: 'Au hasard.',
    'suits-the-level': 'Ces plantes conviennent au niveau.',
    harvest: 'Ce qui reste à terre disparaît.',
    economy: 'Il faut plus de soleil.',
    emergency: 'Un zombie allait passer.',
    defence: 'Cela renforce la rangée.',
    patience: "Rien d'utile ne peut encore être planté.",
  },
  refusals: {
    'not-now': () => "Ce n'est pas le moment.",
    'unknown-name': () => 'Aucune plante ni aucun terrain ne porte ce nom.',
    'already-picked': ({ plant }) => `${NAME_MESSAGES.fr.plants[plant][0]} : vous avez déjà ce sachet.`,
    'not-picked': ({ plant }) => `${NAME_MESSAGES.fr.plants[plant][0]} : vous n'avez pas ce sachet.`,
    'no-free-slot': ({ slots }) => `Vous ne pouvez emporter que ${frenchCount(slots, 'plante')}.`,
    'nothing-picked': () => 'Choisissez au moins une plante.',
    recharging: ({ plant, ticksLeft }) =>
      `${NAME_MESSAGES.fr.plants[plant][0]} : encore ${Math.ceil(ticksLeft / TICKS_PER_SECOND)} s de recharge.`,
    'not-enough-sun': ({ plant, missing }) =>
      `${NAME_MESSAGES.fr.plants[plant][0]} : il manque ${frenchCount(missing, 'soleil')}.`,
    'off-the-lawn': () => "C'est hors du jardin.",
    occupied: () => 'Cette case est occupée.',
    'on-grave': () => 'Seul un Croque-tombe se plante sur une tombe.',
    'on-crater': () => 'Rien ne pousse dans un cratère.',
    'on-ice': () => 'Rien ne pousse sur la glace.',
    'needs-lily-pad': () => "Plantez d'abord un Nénuphar.",
    'needs-pot': () => "Posez d'abord un Pot de fleurs.",
    'needs-water': () => "Cette plante ne pousse que sur l'eau.",
    'needs-land': () => "Cette plante ne va pas sur l'eau.",
    'needs-bare-ground': () => 'Cette plante demande la pleine terre.',
    'needs-grave': () => 'Cette plante se pose sur une tombe.',
    'needs-sleeper': () => 'Cette plante se pose sur un champignon endormi.',
    'nothing-to-shovel': () => "Il n'y a rien à déterrer ici.",
    'nothing-to-collect': () => "Il n'y a plus rien à ramasser ici.",
  },
};

const english: MoveMessages = {
  moves: {
    'choose-terrain': ({ terrain }) => `the ${NAME_MESSAGES.en.terrains[terrain][0]} terrain`,
    pick: ({ plant }) => `take the ${NAME_MESSAGES.en.plants[plant][0]} packet`,
    'put-back': ({ plant }) => `put the ${NAME_MESSAGES.en.plants[plant][0]} packet back`,
    'go-back': () => 'go back to the terrains',
    begin: () => 'begin the defence',
    plant: ({ plant, row, column }) =>
      `plant ${NAME_MESSAGES.en.plants[plant][0]} (row ${row + 1}, column ${column + 1})`,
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
    'already-picked': ({ plant }) => `${NAME_MESSAGES.en.plants[plant][0]} is already picked.`,
    'not-picked': ({ plant }) => `${NAME_MESSAGES.en.plants[plant][0]} is not among your packets.`,
    'no-free-slot': ({ slots }) => `You can take only ${englishCount(slots, 'plant')}.`,
    'nothing-picked': () => 'Pick at least one plant.',
    recharging: ({ plant, ticksLeft }) =>
      `${NAME_MESSAGES.en.plants[plant][0]} is ready in ${Math.ceil(ticksLeft / TICKS_PER_SECOND)} s.`,
    'not-enough-sun': ({ plant, missing }) =>
      `${NAME_MESSAGES.en.plants[plant][0]} needs ${missing} more sun.`,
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

export const MOVE_MESSAGES = translated<MoveMessages>({ fr: french, en: english });
