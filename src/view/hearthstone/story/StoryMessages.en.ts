import type { Seat } from '../../../model/core/Seat.js';
import type { Victim } from '../../../model/hearthstone/HearthstoneEvent.js';
import { isSpell } from '../../../model/hearthstone/names.js';
import { does } from '../../core/play/Actor.js';
import { englishCount, listed } from '../../core/text/grammar.js';
import { paint } from '../../core/text/paint.js';
import { english as cards } from '../cards/CardMessages.en.js';
import { tallied } from '../cards/tallied.js';
import type { StoryMessages, Protagonist } from './StoryMessages.js';

const { heroes, powers, names, shortNames, spells } = cards;

function nameOf({ name, seat }: Victim, { yourSeat }: Protagonist): string {
  if (name !== 'hero') return shortNames[name];
  return seat === yourSeat ? 'your hero' : 'the hero';
}

function aimedAt(target: Victim, seat: Seat, actor: Protagonist): string {
  return ` on ${nameOf(target, actor)}${target.seat === seat ? ' (ally)' : ''}`;
}

export const english: StoryMessages = {
  events: {
    'hero-chosen': ({ hero, isFirst }, actor) =>
      `${does(actor, 'take', 'takes')} the ${heroes[hero]}${isFirst ? ' and will go first' : ''}.`,
    'turn-started': ({ turn }, actor) => paint('bold', `Turn ${turn} · ${actor.name}`),
    'cards-drawn': () => null, // The board counts the cards of each hand.
    'cards-seen': ({ cards: drawn }, actor) =>
      `${does(actor, 'draw', 'draws')} ${listed(tallied(drawn.map((card) => names[card])), 'and')}.`,
    'card-played': ({ card, target, seat }, actor) => {
      const effect = isSpell(card) ? `: ${spells[card]}` : '';
      return `${does(actor, 'play', 'plays')} ${names[card]}${target ? aimedAt(target, seat, actor) : effect}.`;
    },
    'power-used': ({ hero, target, seat }, actor) =>
      `${does(actor, 'use', 'uses')} ${powers[hero].name}${target ? aimedAt(target, seat, actor) : `: ${powers[hero].text}`}.`,
    attacked: ({ attacker, target, blow, strikeBack }, actor) => {
      const death = ` ${paint('bold', '(dead)')}`;
      const dealt = `${shortNames[attacker]} attacks ${nameOf(target, actor)}: ${blow.damage} damage`;
      if (target.name === 'hero') return `${dealt}, ${blow.healthLeft} HP left.`;
      const taken = strikeBack.damage > 0 ? `, takes ${strikeBack.damage}` : '';
      return `${dealt}${blow.healthLeft === 0 ? death : ''}${taken}${strikeBack.healthLeft === 0 ? ` and ${paint('bold', 'dies')}` : ''}.`;
    },
    healed: ({ amount }, actor) => `${does(actor, 'regain', 'regains')} ${amount} HP.`,
    'minions-died': ({ minions, inFight }, actor) =>
      inFight // Told with the attack.
        ? null
        : `${does(actor, 'lose', 'loses')} ${listed(tallied(minions.map((minion) => shortNames[minion])), 'and')}.`,
    'turn-ended': () => null, // The next heading tells it.
    'game-ended': () => null, // The last screen tells it.
  },
  draw: (turns) => `Both heroes still stand after ${englishCount(turns, 'turn')}.`,
  healthLeft: (winner, health) =>
    winner.isYou ? `You have ${health} HP left.` : `${winner.name} ends with ${health} HP.`,
};
