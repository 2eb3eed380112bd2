import { does } from '../../../core/play/Actor.js';
import { frenchCount, listed } from '../../../core/text/grammar.js';
import { paint } from '../../../core/text/paint.js';
import { french as powers } from '../powers/PowerPlayMessages.fr.js';
import type { StoryMessages } from './StoryMessages.js';

export const french: StoryMessages = {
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
    ...powers.events,
  },
  matchups: { advantage: ' (avantage)', neutral: '', disadvantage: ' (désavantage)' },
  draw: "Aucun des deux joueurs ne l'emporte.",
  survivors: (winner, count) =>
    winner.isYou ? `Il vous reste ${count} Pokémon.` : `${winner.name} termine avec ${count} Pokémon.`,
};
