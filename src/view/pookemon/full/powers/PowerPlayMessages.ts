import type { RefusalOfPower } from '../../../../model/pookemon/full/PookemonRefusal.js';
import type { PowerEvent } from '../../../../model/pookemon/powers/PowerEvent.js';
import { translated } from '../../../core/Language.js';
import type { SeatName } from '../../../core/play/Cast.js';
import type { Glossary } from '../../../core/play/Manual.js';
import { listed } from '../../../core/text/grammar.js';
import { paint } from '../../../core/text/paint.js';
import type { Sentences } from '../../../core/text/tell.js';
import { POWER_MESSAGES, wordsOf } from './PowerMessages.js';

export type Frequency = 'once' | 'each-turn';

/** What is said of powers in general: none of it changes when one is added. */
const french = {
  events: {
    'power-used': ({ user, power, targets }) => {
      const { name, outcome } = wordsOf(power, POWER_MESSAGES.fr);
      const others = targets.map((target) => (target === user ? 'lui-même' : target));
      const on = others.length > 0 ? ` sur ${listed(others, 'et')}` : '';
      return `${user} utilise ${paint('bold', name)}${on}${outcome ? ` : ${outcome}` : ''}.`;
    },
    healed: ({ gains }) => `Soins : ${gains.map(({ name, amount }) => `${name} +${amount}`).join(', ')} PV.`,
    poisoned: ({ name, damage, healthLeft }) =>
      `Le poison ôte ${damage} PV à ${name}, ${healthLeft === 0 ? paint('bold', 'KO !') : `reste ${healthLeft} PV.`}`,
    'slot-lost': ({ name }) => `L'emplacement de ${name} disparaît avec lui.`,
  } satisfies Sentences<PowerEvent, SeatName>,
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
  } satisfies Sentences<RefusalOfPower>,
  statuses: { unspent: '', spent: 'épuisé', dormant: 'attend' },
  frequencies: { once: 'Une fois', 'each-turn': 'À chaque tour' } satisfies Record<Frequency, string>,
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
  ] satisfies Glossary,
  lastTurn: (turn: number): string => `tour ${turn}`,
  askPowerOrAttack: (power: string, attack: string | null): string =>
    `Un pouvoir (« ${power} », ou « p » seul), ${attack === null ? '' : `une attaque (« ${attack} »), `}ou « fin ».`,
  askUser: (users: readonly string[]): string => `Quel pouvoir : ${listed(users, 'ou')} ?`,
  askPick: (power: string, wanted: string, cards: readonly string[], canStop: boolean): string =>
    `${power}, ${wanted} : ${listed(canStop ? [...cards, "« ok » pour s'en tenir là"] : cards, 'ou')} ?`,
  use: (user: string, power: string, target: string | null): string =>
    `${user} utilise ${power}${target === null ? '' : ` sur ${target}`}`,
  pick: (card: string): string => `choisir ${card}`,
};

export type PowerPlayMessages = Readonly<typeof french>;

const english: PowerPlayMessages = {
  events: {
    'power-used': ({ user, power, targets }) => {
      const { name, outcome } = wordsOf(power, POWER_MESSAGES.en);
      const others = targets.map((target) => (target === user ? 'itself' : target));
      const on = others.length > 0 ? ` on ${listed(others, 'and')}` : '';
      return `${user} uses ${paint('bold', name)}${on}${outcome ? `: ${outcome}` : ''}.`;
    },
    healed: ({ gains }) => `Healing: ${gains.map(({ name, amount }) => `${name} +${amount}`).join(', ')} HP.`,
    poisoned: ({ name, damage, healthLeft }) =>
      `Poison takes ${damage} HP from ${name}, ${healthLeft === 0 ? paint('bold', 'KO!') : `${healthLeft} HP left.`}`,
    'slot-lost': ({ name }) => `${name}'s slot goes with it.`,
  },
  refusals: {
    'no-power-on-field': () => 'No Pokémon on your field has a power.',
    'no-power': ({ name }) => `${name} has no power.`,
    'power-spent': ({ name }) => `${name}'s power is spent.`,
    'power-resting': ({ name }) => `${name} must wait for its next turn to use its power.`,
    'no-power-target': ({ name }) => `${name}'s power has no possible target for now.`,
    'powers-closed': () => 'Too late: powers are used before the first attack.',
    'must-pick': () => 'This power is waiting for your pick. "undo" takes back the one before.',
    'nothing-to-pick': () => 'No power is waiting for a pick.',
    'wrong-pick': ({ name }) => `This power cannot pick ${name}.`,
    'cannot-play': ({ name }) => `${name} is blocked: it does not play this turn.`,
    'out-of-reach': ({ attacker, target }) => `An effect keeps ${attacker} from attacking ${target}.`,
  },
  statuses: { unspent: '', spent: 'spent', dormant: 'waits' },
  frequencies: { once: 'Once', 'each-turn': 'Each turn' },
  zones: {
    allies: 'among your Pokémon',
    enemies: 'among the enemies',
    fields: 'on either field',
    hand: 'from your hand',
    deck: 'from your deck',
    discard: 'from your discard pile',
  },
  amounts: {
    one: 'a target',
    'one-or-none': 'a card',
    'one-or-more': 'one or more cards',
    'as-many': 'as many cards',
  },
  hiddenCard: 'a hidden card',
  noMore: 'pick no more',
  rulesTitle: 'The powers (Phase 2)',
  rules: [
    [
      'Powers',
      "A Pokémon has one power or none. It uses it before its side's first attack, at most once a turn, and can still attack.",
    ],
    [
      'Cards',
      '★ single use, ↻ each turn, ☆ spent or waiting. The effects in force follow the + sign; "(turn 12)" is the last turn of a passing effect.',
    ],
    [
      'Damage',
      "In order: the attack, doubled or not; the affinity; bonuses and penalties; halving; the target's resistance.",
    ],
    ['Effects', 'They stack, and end with the Pokémon that bears them. No healing goes above full health.'],
  ],
  lastTurn: (turn) => `turn ${turn}`,
  askPowerOrAttack: (power, attack) =>
    `A power ("${power}", or "p" alone), ${attack === null ? '' : `an attack ("${attack}"), `}or "end".`,
  askUser: (users) => `Which power: ${listed(users, 'or')}?`,
  askPick: (power, wanted, cards, canStop) =>
    `${power}, ${wanted}: ${listed(canStop ? [...cards, '"ok" for no more'] : cards, 'or')}?`,
  use: (user, power, target) => `${user} uses ${power}${target === null ? '' : ` on ${target}`}`,
  pick: (card) => `pick ${card}`,
};

export const POWER_PLAY_MESSAGES = translated<PowerPlayMessages>({ fr: french, en: english });
