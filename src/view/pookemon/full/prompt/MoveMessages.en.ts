import { listed } from '../../../core/text/grammar.js';
import { english as powers } from '../powers/PowerPlayMessages.en.js';
import type { MoveMessages } from './MoveMessages.js';

export const english: MoveMessages = {
  refusals: {
    'no-move-expected': () => 'No such move is expected.',
    'must-place': () => 'First place a Pokémon on each empty slot.',
    'placement-over': () => 'It is too late to place a Pokémon.',
    'not-in-hand': ({ name }) => `${name} is no longer in your hand.`,
    'no-attacker': ({ slot }) => `Your slot ${slot + 1} is empty.`,
    'no-target': ({ slot }) => `The opponent's slot ${slot + 1} is empty.`,
    'already-attacked': ({ name }) => `${name} has already attacked this turn.`,
    ...powers.refusals,
  },
  reasons: {
    chance: () => 'Picked at random.',
    'hand-order': () => 'It is the first card of the hand.',
    'no-attack-left': () => 'No attack is possible.',
    'weakest-target': ({ hasAdvantage, isTied }) =>
      (hasAdvantage
        ? 'It is the weakest of the targets over which the attacker has the advantage'
        : 'The attacker has no advantage, and this is the weakest target') +
      (isTied ? '; the tie was broken at random.' : '.'),
    'best-matchup': () => 'It is the card that does best against these enemies.',
    decoy: () => 'This card will draw the blows away from a stronger ally.',
    'best-plan': ({ threat, eliminates }) =>
      `The best plan for this turn ${eliminates ? 'eliminates' : 'weakens'} this target, which deals ${threat} an attack on average.`,
    'helpful-power': () => 'It is the power that should improve the position most.',
    'best-pick': () => 'It is the pick that should turn out best.',
  },
  endTurn: 'end the turn',
  askPlacement: (count) =>
    count === 1
      ? 'Place a Pokémon from your hand: type its number or its name.'
      : `Place ${count} Pokémon from your hand: type their numbers or their names.`,
  askAttack: (example) => `Attack: the attacker, then its target (${example}), or "end".`,
  askTarget: (attacker, targets) => `Target for ${attacker}: ${listed(targets, 'or')}?`,
  place: (name) => `place ${name}`,
  attack: (attacker, target) => `${attacker} attacks ${target}`,
};
