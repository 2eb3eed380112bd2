import { listed } from '../../core/text/grammar.js';
import { english as cards } from '../cards/CardMessages.en.js';
import type { MoveMessages } from './MoveMessages.js';

const { names } = cards;

export const english: MoveMessages = {
  refusals: {
    'no-move-expected': () => 'No move is expected.',
    'must-choose-hero': () => 'Choose a hero first.',
    'hero-already-chosen': () => 'Your hero is already chosen.',
    'not-in-hand': ({ card }) => `${names[card]} is not in your hand.`,
    'not-enough-mana': ({ cost, mana }) =>
      `That costs ${cost} mana, and you have ${mana === 0 ? 'none' : mana} left.`,
    'power-already-used': () => 'The hero power works only once a turn.',
    'field-full': ({ limit }) => `Your field is full: ${limit} minions at most.`,
    'no-minion-to-target': () => 'This spell is cast on a minion, and there is none.',
    'target-needed': () => 'That needs a target.',
    'no-target-needed': () => 'That takes no target.',
    'minions-only': () => 'This spell is cast on a minion, never on a hero.',
    'enemies-only': () => 'The target must be an enemy.',
    'no-such-minion': () => 'There is no minion there.',
    'field-empty': () => 'You have no minion ready to attack: your field is empty.',
    'just-arrived': ({ minion }) => `${names[minion]} has just arrived, and must wait for your next turn.`,
    'already-attacked': ({ minion }) => `${names[minion]} has already attacked this turn.`,
    'no-attack': ({ minion }) => `${names[minion]} cannot attack with 0 attack.`,
    'taunt-first': () => 'A minion with Taunt must be attacked first.',
  },
  reasons: {
    chance: () => 'Picked at random.',
    lethal: ({ moves }) =>
      moves === 1 ? 'This move wins the game.' : `It leads to a win this turn, in ${moves} moves.`,
    'best-use-of-mana': () => "It is part of the best use of this turn's mana.",
    'best-trade': () => 'It is the best trade.',
    pressure: () => 'No trade is worth this damage to the hero.',
    'nothing-to-gain': () => 'No move improves the position.',
  },
  endTurn: 'end the turn',
  enemyHero: 'the enemy hero',
  ownHero: 'the allied hero',
  askHero: 'Choose your hero: type its number or its name.',
  askEnd: 'Nothing is left to play: Enter or "end" ends the turn.',
  offers: {
    'play-card': (example) => `${example} (card)`,
    'use-power': (example) => `${example} (power)`,
    attack: (example) => `${example} (attack)`,
  },
  askMove: (offers) => `Type for example ${listed([...offers, 'end'], 'or')}.`,
  askTarget: (source, targets) => `Target for ${source}: ${listed(targets, 'or')}?`,
  choose: (hero) => `take the ${hero}`,
  play: (card) => `play ${card}`,
  aim: (action, target) => `${action} on ${target}`,
  attack: (attacker, target) => `${attacker} attacks ${target}`,
};
