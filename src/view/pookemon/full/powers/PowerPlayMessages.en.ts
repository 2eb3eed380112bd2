import { listed } from '../../../core/text/grammar.js';
import { paint } from '../../../core/text/paint.js';
import { wordsOf } from './PowerMessages.js';
import type { PowerPlayMessages } from './PowerPlayMessages.js';

export const english: PowerPlayMessages = {
  events: {
    'power-used': ({ user, power, targets }) => {
      const { name, outcome } = wordsOf(power, 'en');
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
  askPick: (power, amount, zone, cards, canStop) =>
    `${power}, ${amount} ${zone}: ${listed(canStop ? [...cards, '"ok" for no more'] : cards, 'or')}?`,
  use: (user, power, target) => `${user} uses ${power}${target === null ? '' : ` on ${target}`}`,
  pick: (card) => `pick ${card}`,
};
