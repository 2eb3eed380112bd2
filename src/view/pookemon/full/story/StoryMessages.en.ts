import { does } from '../../../core/play/Actor.js';
import { englishCount, listed } from '../../../core/text/grammar.js';
import { paint } from '../../../core/text/paint.js';
import { english as powers } from '../powers/PowerPlayMessages.en.js';
import type { StoryMessages } from './StoryMessages.js';

export const english: StoryMessages = {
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
    ...powers.events,
  },
  matchups: { advantage: ' (advantage)', neutral: '', disadvantage: ' (disadvantage)' },
  draw: 'Neither player wins.',
  survivors: (winner, count) => `${does(winner, 'have', 'has')} ${count} Pokémon left.`,
};
