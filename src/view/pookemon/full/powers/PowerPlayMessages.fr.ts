import { listed } from '../../../core/text/grammar.js';
import { paint } from '../../../core/text/paint.js';
import { wordsOf } from './PowerMessages.js';
import type { PowerPlayMessages } from './PowerPlayMessages.js';

export const french: PowerPlayMessages = {
  events: {
    'power-used': ({ user, power, targets }) => {
      const { name, outcome } = wordsOf(power, 'fr');
      const others = targets.map((target) => (target === user ? 'lui-même' : target));
      const on = others.length > 0 ? ` sur ${listed(others, 'et')}` : '';
      return `${user} utilise ${paint('bold', name)}${on}${outcome ? ` : ${outcome}` : ''}.`;
    },
    healed: ({ gains }) => `Soins : ${gains.map(({ name, amount }) => `${name} +${amount}`).join(', ')} PV.`,
    poisoned: ({ name, damage, healthLeft }) =>
      `Le poison ôte ${damage} PV à ${name}, ${healthLeft === 0 ? paint('bold', 'KO !') : `reste ${healthLeft} PV.`}`,
    'slot-lost': ({ name }) => `L'emplacement de ${name} disparaît avec lui.`,
  },
  refusals: {
    'no-power-on-field': () => "Aucun Pokémon de votre terrain n'a de pouvoir.",
    'no-power': ({ name }) => `${name} n'a pas de pouvoir.`,
    'power-spent': ({ name }) => `Le pouvoir de ${name} est épuisé.`,
    'power-resting': ({ name }) => `${name} doit attendre son prochain tour pour utiliser son pouvoir.`,
    'no-power-target': ({ name }) => `Le pouvoir de ${name} n'a aucune cible possible pour l'instant.`,
    'powers-closed': () => "Trop tard : les pouvoirs s'utilisent avant la première attaque.",
    'must-pick': () => 'Ce pouvoir attend votre choix. « annuler » reprend le choix précédent.',
    'nothing-to-pick': () => "Aucun pouvoir n'attend de choix.",
    'wrong-pick': ({ name }) => `Ce pouvoir ne peut pas choisir ${name}.`,
    'cannot-play': ({ name }) => `${name} est bloqué : il ne joue pas pendant ce tour.`,
    'out-of-reach': ({ attacker, target }) => `Un effet empêche ${attacker} d'attaquer ${target}.`,
  },
  statuses: { unspent: '', spent: 'épuisé', dormant: 'attend' },
  frequencies: { once: 'Une fois', 'each-turn': 'À chaque tour' },
  zones: {
    allies: 'parmi vos Pokémon',
    enemies: 'parmi les ennemis',
    fields: 'sur les deux terrains',
    hand: 'dans votre main',
    deck: 'dans votre pioche',
    discard: 'dans votre défausse',
  },
  amounts: {
    one: 'une cible',
    'one-or-none': 'une carte',
    'one-or-more': 'une ou plusieurs cartes',
    'as-many': 'autant de cartes',
  },
  hiddenCard: 'une carte cachée',
  noMore: "s'en tenir là",
  rulesTitle: 'Les pouvoirs (phase 2)',
  rules: [
    [
      'Pouvoirs',
      "Un Pokémon a un pouvoir ou n'en a pas. Il s'en sert avant la première attaque de son camp, une fois par tour au plus, et peut encore attaquer.",
    ],
    [
      'Cartes',
      "★ usage unique, ↻ à chaque tour, ☆ épuisé ou en attente. Les effets en cours suivent le signe + ; « (tour 12) » est le dernier tour d'un effet passager.",
    ],
    [
      'Dégâts',
      "Dans l'ordre : l'attaque, doublée ou non ; l'affinité ; les bonus et les malus ; la division ; la résistance de la cible.",
    ],
    [
      'Effets',
      'Ils se cumulent, et cessent avec le Pokémon qui les porte. Aucun soin ne dépasse les PV de départ.',
    ],
  ],
  lastTurn: (turn) => `tour ${turn}`,
  askPowerOrAttack: (power, attack) =>
    `Un pouvoir (« ${power} », ou « p » seul), ${attack === null ? '' : `une attaque (« ${attack} »), `}ou « fin ».`,
  askUser: (users) => `Quel pouvoir : ${listed(users, 'ou')} ?`,
  askPick: (power, amount, zone, cards, canStop) =>
    `${power}, ${amount} ${zone} : ${listed(canStop ? [...cards, "« ok » pour s'en tenir là"] : cards, 'ou')} ?`,
  use: (user, power, target) => `${user} utilise ${power}${target === null ? '' : ` sur ${target}`}`,
  pick: (card) => `choisir ${card}`,
};
