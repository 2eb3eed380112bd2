import type { Seat } from '../../../../model/core/Seat.js';
import type { HearthstoneEvent } from '../../../../model/hearthstone/full/HearthstoneEvent.js';
import { isSpell } from '../../../../model/hearthstone/names.js';
import type { Victim } from '../../../../model/hearthstone/players/BoardEvent.js';
import { translated } from '../../../core/Language.js';
import { does, type SeatName } from '../../../core/play/Cast.js';
import { englishCount, frenchCount, listed } from '../../../core/text/grammar.js';
import { paint } from '../../../core/text/paint.js';
import type { Sentences } from '../../../core/text/tell.js';
import { CARD_MESSAGES } from '../cards/CardMessages.js';
import { tallied } from '../cards/tallied.js';

/** The actor whom an event is about, and the seat of the only human, whose hero is "your hero". */
export interface Protagonist extends SeatName {
  readonly yourSeat: Seat | null;
}

const frCards = CARD_MESSAGES.fr;

function frenchNameOf({ name, seat }: Victim, { yourSeat }: Protagonist): string {
  if (name !== 'hero') return frCards.shortNames[name];
  return seat === yourSeat ? 'votre héros' : 'le héros';
}

function frenchAimedAt(target: Victim, seat: Seat, actor: Protagonist): string {
  return ` sur ${frenchNameOf(target, actor)}${target.seat === seat ? ' (allié)' : ''}`;
}

/** How a game is told. Each event comes with its protagonist. */
const french = {
  events: {
    'hero-chosen': ({ hero, isFirst }, actor) =>
      `${does(actor, 'prenez', 'prend')} le ${frCards.heroes[hero]}${isFirst ? ` et ${actor.isYou ? 'commencez' : 'commence'}` : ''}.`,
    'turn-started': ({ turn }, actor) => paint('bold', `Tour ${turn} · ${actor.name}`),
    'cards-drawn': () => null, // The board counts the cards of each hand.
    'cards-seen': ({ cards: drawn }, actor) =>
      `${does(actor, 'piochez', 'pioche')} ${listed(tallied(drawn.map((card) => frCards.names[card])), 'et')}.`,
    'card-played': ({ card, target, seat }, actor) => {
      const effect = isSpell(card) ? ` : ${frCards.spells[card]}` : '';
      return `${does(actor, 'jouez', 'joue')} ${frCards.names[card]}${target ? frenchAimedAt(target, seat, actor) : effect}.`;
    },
    'power-used': ({ hero, target, seat }, actor) =>
      `${does(actor, 'utilisez', 'utilise')} ${frCards.powers[hero].name}${target ? frenchAimedAt(target, seat, actor) : ` : ${frCards.powers[hero].text}`}.`,
    attacked: ({ attacker, target, blow, strikeBack }, actor) => {
      const death = ` ${paint('bold', '(mort)')}`;
      const dealt = `${frCards.shortNames[attacker]} attaque ${frenchNameOf(target, actor)} : ${frenchCount(blow.damage, 'dégât')}`;
      if (target.name === 'hero') return `${dealt}, il lui reste ${blow.healthLeft} PV.`;
      const taken = strikeBack.damage > 0 ? `, en subit ${strikeBack.damage}` : '';
      return `${dealt}${blow.healthLeft === 0 ? death : ''}${taken}${strikeBack.healthLeft === 0 ? ` et ${paint('bold', 'meurt')}` : ''}.`;
    },
    healed: ({ amount }, actor) => `${does(actor, 'regagnez', 'regagne')} ${amount} PV.`,
    'minions-died': ({ minions, inFight }, actor) =>
      inFight // Told with the attack.
        ? null
        : `${does(actor, 'perdez', 'perd')} ${listed(tallied(minions.map((minion) => frCards.shortNames[minion])), 'et')}.`,
    'turn-ended': () => null, // The next heading tells it.
    'game-ended': () => null, // The last screen tells it.
  } satisfies Sentences<HearthstoneEvent, Protagonist, string | null>,
  draw: (turns: number): string => `Les deux héros sont encore debout après ${frenchCount(turns, 'tour')}.`,
  healthLeft: (winner: SeatName, health: number): string =>
    winner.isYou ? `Il vous reste ${health} PV.` : `${winner.name} termine avec ${health} PV.`,
};

export type StoryMessages = Readonly<typeof french>;

const enCards = CARD_MESSAGES.en;

function englishNameOf({ name, seat }: Victim, { yourSeat }: Protagonist): string {
  if (name !== 'hero') return enCards.shortNames[name];
  return seat === yourSeat ? 'your hero' : 'the hero';
}

function englishAimedAt(target: Victim, seat: Seat, actor: Protagonist): string {
  return ` on ${englishNameOf(target, actor)}${target.seat === seat ? ' (ally)' : ''}`;
}

const english: StoryMessages = {
  events: {
    'hero-chosen': ({ hero, isFirst }, actor) =>
      `${does(actor, 'take', 'takes')} the ${enCards.heroes[hero]}${isFirst ? ' and will go first' : ''}.`,
    'turn-started': ({ turn }, actor) => paint('bold', `Turn ${turn} · ${actor.name}`),
    'cards-drawn': () => null, // The board counts the cards of each hand.
    'cards-seen': ({ cards: drawn }, actor) =>
      `${does(actor, 'draw', 'draws')} ${listed(tallied(drawn.map((card) => enCards.names[card])), 'and')}.`,
    'card-played': ({ card, target, seat }, actor) => {
      const effect = isSpell(card) ? `: ${enCards.spells[card]}` : '';
      return `${does(actor, 'play', 'plays')} ${enCards.names[card]}${target ? englishAimedAt(target, seat, actor) : effect}.`;
    },
    'power-used': ({ hero, target, seat }, actor) =>
      `${does(actor, 'use', 'uses')} ${enCards.powers[hero].name}${target ? englishAimedAt(target, seat, actor) : `: ${enCards.powers[hero].text}`}.`,
    attacked: ({ attacker, target, blow, strikeBack }, actor) => {
      const death = ` ${paint('bold', '(dead)')}`;
      const dealt = `${enCards.shortNames[attacker]} attacks ${englishNameOf(target, actor)}: ${blow.damage} damage`;
      if (target.name === 'hero') return `${dealt}, ${blow.healthLeft} HP left.`;
      const taken = strikeBack.damage > 0 ? `, takes ${strikeBack.damage}` : '';
      return `${dealt}${blow.healthLeft === 0 ? death : ''}${taken}${strikeBack.healthLeft === 0 ? ` and ${paint('bold', 'dies')}` : ''}.`;
    },
    healed: ({ amount }, actor) => `${does(actor, 'regain', 'regains')} ${amount} HP.`,
    'minions-died': ({ minions, inFight }, actor) =>
      inFight // Told with the attack.
        ? null
        : `${does(actor, 'lose', 'loses')} ${listed(tallied(minions.map((minion) => enCards.shortNames[minion])), 'and')}.`,
    'turn-ended': () => null, // The next heading tells it.
    'game-ended': () => null, // The last screen tells it.
  },
  draw: (turns) => `Both heroes still stand after ${englishCount(turns, 'turn')}.`,
  healthLeft: (winner, health) =>
    winner.isYou ? `You have ${health} HP left.` : `${winner.name} ends with ${health} HP.`,
};

export const STORY_MESSAGES = translated<StoryMessages>({ fr: french, en: english });
