import type { Seat } from '../../../model/core/Seat.js';
import type { Victim } from '../../../model/hearthstone/HearthstoneEvent.js';
import { isSpell } from '../../../model/hearthstone/names.js';
import { does } from '../../core/play/Actor.js';
import { frenchCount, listed } from '../../core/text/grammar.js';
import { paint } from '../../core/text/paint.js';
import { french as cards } from '../cards/CardMessages.fr.js';
import { tallied } from '../cards/tallied.js';
import type { StoryMessages, Protagonist } from './StoryMessages.js';

const { heroes, powers, names, shortNames, spells } = cards;

function nameOf({ name, seat }: Victim, { yourSeat }: Protagonist): string {
  if (name !== 'hero') return shortNames[name];
  return seat === yourSeat ? 'votre héros' : 'le héros';
}

function aimedAt(target: Victim, seat: Seat, actor: Protagonist): string {
  return ` sur ${nameOf(target, actor)}${target.seat === seat ? ' (allié)' : ''}`;
}

export const french: StoryMessages = {
  events: {
    'hero-chosen': ({ hero, isFirst }, actor) =>
      `${does(actor, 'prenez', 'prend')} le ${heroes[hero]}${isFirst ? ` et ${actor.isYou ? 'commencez' : 'commence'}` : ''}.`,
    'turn-started': ({ turn }, actor) => paint('bold', `Tour ${turn} · ${actor.name}`),
    'cards-drawn': () => null, // The board counts the cards of each hand.
    'cards-seen': ({ cards: drawn }, actor) =>
      `${does(actor, 'piochez', 'pioche')} ${listed(tallied(drawn.map((card) => names[card])), 'et')}.`,
    'card-played': ({ card, target, seat }, actor) => {
      const effect = isSpell(card) ? ` : ${spells[card]}` : '';
      return `${does(actor, 'jouez', 'joue')} ${names[card]}${target ? aimedAt(target, seat, actor) : effect}.`;
    },
    'power-used': ({ hero, target, seat }, actor) =>
      `${does(actor, 'utilisez', 'utilise')} ${powers[hero].name}${target ? aimedAt(target, seat, actor) : ` : ${powers[hero].text}`}.`,
    attacked: ({ attacker, target, blow, strikeBack }, actor) => {
      const death = ` ${paint('bold', '(mort)')}`;
      const dealt = `${shortNames[attacker]} attaque ${nameOf(target, actor)} : ${frenchCount(blow.damage, 'dégât')}`;
      if (target.name === 'hero') return `${dealt}, il lui reste ${blow.healthLeft} PV.`;
      const taken = strikeBack.damage > 0 ? `, en subit ${strikeBack.damage}` : '';
      return `${dealt}${blow.healthLeft === 0 ? death : ''}${taken}${strikeBack.healthLeft === 0 ? ` et ${paint('bold', 'meurt')}` : ''}.`;
    },
    healed: ({ amount }, actor) => `${does(actor, 'regagnez', 'regagne')} ${amount} PV.`,
    'minions-died': ({ minions, inFight }, actor) =>
      inFight // Told with the attack.
        ? null
        : `${does(actor, 'perdez', 'perd')} ${listed(tallied(minions.map((minion) => shortNames[minion])), 'et')}.`,
    'turn-ended': () => null, // The next heading tells it.
    'game-ended': () => null, // The last screen tells it.
  },
  draw: (turns) => `Les deux héros sont encore debout après ${frenchCount(turns, 'tour')}.`,
  healthLeft: (winner, health) =>
    winner.isYou ? `Il vous reste ${health} PV.` : `${winner.name} termine avec ${health} PV.`,
};
