import { TICKS_PER_SECOND } from '../../../model/pvz/figures.js';
import { frenchCount } from '../../core/text/grammar.js';
import { french as names } from '../names/NameMessages.fr.js';
import type { MoveMessages } from './MoveMessages.js';

export const french: MoveMessages = {
  moves: {
    'choose-terrain': ({ terrain }) => `le terrain ${names.terrains[terrain][0]}`,
    pick: ({ plant }) => `prendre le sachet ${names.plants[plant][0]}`,
    'put-back': ({ plant }) => `reposer le sachet ${names.plants[plant][0]}`,
    'go-back': () => 'revenir aux terrains',
    begin: () => 'commencer la défense',
    plant: ({ plant, row, column }) =>
      `planter ${names.plants[plant][0]} (rangée ${row + 1}, colonne ${column + 1})`,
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
    'already-picked': ({ plant }) => `${names.plants[plant][0]} : vous avez déjà ce sachet.`,
    'not-picked': ({ plant }) => `${names.plants[plant][0]} : vous n'avez pas ce sachet.`,
    'no-free-slot': ({ slots }) => `Vous ne pouvez emporter que ${frenchCount(slots, 'plante')}.`,
    'nothing-picked': () => 'Choisissez au moins une plante.',
    recharging: ({ plant, ticksLeft }) =>
      `${names.plants[plant][0]} : encore ${Math.ceil(ticksLeft / TICKS_PER_SECOND)} s de recharge.`,
    'not-enough-sun': ({ plant, missing }) =>
      `${names.plants[plant][0]} : il manque ${frenchCount(missing, 'soleil')}.`,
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
