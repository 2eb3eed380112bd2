import type { Matchup } from '../../../../model/pookemon/cards/Element.js';
import type { PookemonEvent } from '../../../../model/pookemon/full/PookemonEvent.js';
import { translated } from '../../../core/Language.js';
import { type SeatName, does } from '../../../core/play/Cast.js';
import { englishCount, frenchCount, listed } from '../../../core/text/grammar.js';
import { paint } from '../../../core/text/paint.js';
import type { Sentences } from '../../../core/text/tell.js';
import { POWER_PLAY_MESSAGES } from '../powers/PowerPlayMessages.js';

/** How a game is told. Each event comes with the actor whom it is about. */
export interface StoryMessages {
  readonly events: Sentences<PookemonEvent, SeatName, string | null>;
  readonly matchups: Readonly<Record<Matchup, string>>;
  readonly draw: string;

  survivors(winner: SeatName, count: number): string;
}

const french: StoryMessages = {
  events: {
    'game-started': (_, actor) => `${does(actor, 'commencez', 'commence')}.`,
    'turn-started': ({ turn }, actor) => paint('bold', `Tour ${turn} · ${actor.name}`),
    'cards-drawn': ({ count }, actor) =>
      `${does(actor, 'piochez', 'pioche')} ${frenchCount(count, 'carte')}.`,
    'cards-seen': ({ names }, actor) => `${does(actor, 'piochez', 'pioche')} ${listed(names, 'et')}.`,
    placed: ({ name }, actor) => `${does(actor, 'placez', 'place')} ${name}.`,
    attacked: ({ attacker, target, damage, matchup, healthLeft }) => {
      const outcome = healthLeft === 0 ? paint('bold', 'KO !') : `reste ${healthLeft} PV.`;
      return `${attacker} attaque ${target} : ${frenchCount(damage, 'dégât')}${french.matchups[matchup]}, ${outcome}`;
    },
    eliminated: () => null, // Told with its cause.
    'attacks-passed': (_, actor) => `${does(actor, 'terminez votre', 'termine son')} tour.`,
    'game-ended': () => null, // The last screen tells it.
    ...POWER_PLAY_MESSAGES.fr.events,
  },
  matchups: { advantage: ' (avantage)', neutral: '', disadvantage: ' (désavantage)' },
  draw: "Aucun des deux joueurs ne l'emporte.",
  survivors: (winner, count) =>
    winner.isYou ? `Il vous reste ${count} Pokémon.` : `${winner.name} termine avec ${count} Pokémon.`,
};

const english: StoryMessages = {
  events: {
    'game-started': (_, actor) => `${does(actor, 'go', 'goes')} first.`,
    'turn-started': ({ turn }, actor) => paint('bold', `Turn ${turn} · ${actor.name}`),
    'cards-drawn': ({ count }, actor) => `${does(actor, 'draw', 'draws')} ${englishCount(count, 'card')}.`,
    'cards-seen': ({ names }, actor) => `${does(actor, 'draw', 'draws')} ${listed(names, 'and')}.`,
    placed: ({ name }, actor) => `${does(actor, 'place', 'places')} ${name}.`,
    attacked: ({ attacker, target, damage, matchup, healthLeft }) => {
      const outcome = healthLeft === 0 ? paint('bold', 'KO!') : `${healthLeft} HP left.`;
      return `${attacker} attacks ${target}: ${damage} damage${english.matchups[matchup]}, ${outcome}`;
    },
    eliminated: () => null, // Told with its cause.
    'attacks-passed': (_, actor) => `${does(actor, 'end your', 'ends the')} turn.`,
    'game-ended': () => null, // The last screen tells it.
    ...POWER_PLAY_MESSAGES.en.events,
  },
  matchups: { advantage: ' (advantage)', neutral: '', disadvantage: ' (disadvantage)' },
  draw: 'Neither player wins.',
  survivors: (winner, count) => `${does(winner, 'have', 'has')} ${count} Pokémon left.`,
};

export const STORY_MESSAGES = translated<StoryMessages>({ fr: french, en: english });
