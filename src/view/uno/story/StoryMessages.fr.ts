import type { Manner } from '../../../model/uno/UnoEvent.js';
import { type Actor, does } from '../../core/play/Actor.js';
import { frenchCount, listed } from '../../core/text/grammar.js';
import { paint } from '../../core/text/paint.js';
import type { StoryMessages } from './StoryMessages.js';

const VERBS: Readonly<Record<Manner, [string, string]>> = {
  'in-turn': ['posez', 'pose'],
  'jumped-in': ['interceptez avec', 'intercepte avec'],
  stacked: ['surenchérissez avec', 'surenchérit avec'],
};

const inSentence = ({ isYou, name }: Actor): string => (isYou ? 'vous' : name.replace(/^L'/, "l'"));

export const french: StoryMessages = {
  events: {
    'round-started': ({ round, card }, { actor, text }) =>
      `${paint('bold', `Manche ${round}.`)} ${does(actor, 'distribuez et retournez', 'distribue et retourne')} ${text.card(card)}.`,
    'colour-named': ({ colour }, { actor, text }) =>
      `${does(actor, 'demandez', 'demande')} du ${text.colour(colour)}.`,
    'card-played': ({ card, manner, callsUno }, { actor, text }) =>
      `${does(actor, ...VERBS[manner])} ${text.card(card)}${callsUno ? paint('bold', ' : UNO !') : '.'}`,
    'cards-drawn': ({ count }, { actor }) =>
      `${does(actor, 'piochez', 'pioche')}${count > 1 ? ` ${count} cartes` : ''}.`,
    'cards-seen': ({ cards }, { actor, text }) =>
      `${does(actor, 'piochez', 'pioche')} ${listed(
        cards.map((card) => text.card(card)),
        'et',
      )}.`,
    passed: ({ hasDrawn }, { actor }) => (hasDrawn ? null : `${does(actor, 'passez', 'passe')}.`),
    'turn-missed': (_, { actor }) => `${does(actor, 'sautez votre', 'saute son')} tour.`,
    reversed: () => 'Le jeu change de sens.',
    'hands-swapped': (_, { actor, other }) =>
      `${does(actor, 'échangez votre', 'échange sa')} main avec ${inSentence(other)}.`,
    'hands-passed': () => 'Chacun passe sa main au joueur suivant.',
    caught: (_, { actor, other }) =>
      `${does(actor, 'criez', 'crie')} « contre-UNO » : ${inSentence(other)} ${other.isYou ? "n'avez" : "n'a"} rien annoncé.`,
    challenged: ({ wasBluff }, { actor }) =>
      `${does(actor, 'contestez', 'conteste')} : ${paint('bold', wasBluff ? "c'était un bluff !" : 'le +4 était légal.')}`,
    'hand-shown': ({ cards }, { actor, text }) =>
      `${actor.name} vous montre ${listed(
        cards.map((card) => text.card(card)),
        'et',
      )}.`,
    'card-taken-back': ({ card }, { actor, text }) =>
      `${does(actor, 'reprenez votre', 'reprend son')} ${text.card(card)}.`,
    reshuffled: ({ count }) => `Le talon, mélangé, refait une pioche de ${frenchCount(count, 'carte')}.`,
    'round-won': ({ round, points, score }, { actor }) =>
      paint(
        'bold',
        `${does(actor, 'gagnez', 'gagne')} la manche ${round} : ${frenchCount(points, 'point')}, ${score} au total.`,
      ),
    'round-blocked': ({ round }) =>
      paint('bold', `Tout le monde passe sans pouvoir piocher : la manche ${round} est nulle.`),
  },
  draw: "Personne n'a pu finir la manche.",
  finalScore: (winner, points, rounds) =>
    `${does(winner, 'marquez', 'marque')} ${frenchCount(points, 'point')} en ${frenchCount(rounds, 'manche')}.`,
};
