import type { Manner, UnoEvent } from '../../../../model/uno/full/UnoEvent.js';
import { translated } from '../../../core/Language.js';
import { type SeatName, does } from '../../../core/play/Cast.js';
import { englishCount, frenchCount, listed } from '../../../core/text/grammar.js';
import { paint } from '../../../core/text/paint.js';
import type { Sentences } from '../../../core/text/tell.js';
import type { CardText } from '../board/CardText.js';

/** Whom an event is about, whom they deal with, and how cards are written. */
export type Scene = Readonly<{ actor: SeatName; other: SeatName; text: CardText }>;

const FRENCH_VERBS: Readonly<Record<Manner, [string, string]>> = {
  'in-turn': ['posez', 'pose'],
  'jumped-in': ['interceptez avec', 'intercepte avec'],
  stacked: ['surenchérissez avec', 'surenchérit avec'],
};

const frenchInSentence = ({ isYou, name }: SeatName): string => (isYou ? 'vous' : name.replace(/^L'/, "l'"));

/** How a game is told. */
const french = {
  events: {
    'round-started': ({ round, card }, { actor, text }) =>
      `${paint('bold', `Manche ${round}.`)} ${does(actor, 'distribuez et retournez', 'distribue et retourne')} ${text.card(card)}.`,
    'colour-named': ({ colour }, { actor, text }) =>
      `${does(actor, 'demandez', 'demande')} du ${text.colour(colour)}.`,
    'card-played': ({ card, manner, callsUno }, { actor, text }) =>
      `${does(actor, ...FRENCH_VERBS[manner])} ${text.card(card)}${callsUno ? paint('bold', ' : UNO !') : '.'}`,
    'cards-drawn': ({ count }, { actor }) =>
      `${does(actor, 'piochez', 'pioche')}${count > 1 ? ` ${count} cartes` : ''}.`,
    'cards-seen': ({ cards }, { actor, text }) =>
      `${does(actor, 'piochez', 'pioche')} ${listed(text.cards(cards), 'et')}.`,
    passed: ({ hasDrawn }, { actor }) => (hasDrawn ? null : `${does(actor, 'passez', 'passe')}.`),
    'turn-missed': (_, { actor }) => `${does(actor, 'sautez votre', 'saute son')} tour.`,
    reversed: () => 'Le jeu change de sens.',
    'hands-swapped': (_, { actor, other }) =>
      `${does(actor, 'échangez votre', 'échange sa')} main avec ${frenchInSentence(other)}.`,
    'hands-passed': () => 'Chacun passe sa main au joueur suivant.',
    caught: (_, { actor, other }) =>
      `${does(actor, 'criez', 'crie')} « contre-UNO » : ${frenchInSentence(other)} ${other.isYou ? "n'avez" : "n'a"} rien annoncé.`,
    challenged: ({ wasBluff }, { actor }) =>
      `${does(actor, 'contestez', 'conteste')} : ${paint('bold', wasBluff ? "c'était un bluff !" : 'le +4 était légal.')}`,
    'hand-shown': ({ cards }, { actor, text }) =>
      `${actor.name} vous montre ${listed(text.cards(cards), 'et')}.`,
    'card-taken-back': ({ card }, { actor, text }) =>
      `${does(actor, 'reprenez votre', 'reprend son')} ${text.card(card)}.`,
    reshuffled: ({ count }) => `Le talon, mélangé, refait une pioche de ${frenchCount(count, 'carte')}.`,
    'round-won': ({ round, points, score }, { actor }) =>
      paint(
        'bold',
        `${does(actor, 'gagnez', 'gagne')} la manche ${round} : ${frenchCount(points, 'point')}, ${score} au total.`,
      ),
    'round-blocked': ({ round }) =>
      paint('bold', `Les cartes manquent, et personne ne peut finir : la manche ${round} est nulle.`),
  } satisfies Sentences<UnoEvent, Scene, string | null>,
  draw: "Personne n'a pu finir la manche.",
  finalScore: (winner: SeatName, points: number, rounds: number): string =>
    `${does(winner, 'marquez', 'marque')} ${frenchCount(points, 'point')} en ${frenchCount(rounds, 'manche')}.`,
};

export type StoryMessages = Readonly<typeof french>;

const ENGLISH_VERBS: Readonly<Record<Manner, [string, string]>> = {
  'in-turn': ['play', 'plays'],
  'jumped-in': ['jump in with', 'jumps in with'],
  stacked: ['stack', 'stacks'],
};

const englishInSentence = ({ isYou, name }: SeatName): string =>
  isYou ? 'you' : name.replace(/^The /, 'the ');

const english: StoryMessages = {
  events: {
    'round-started': ({ round, card }, { actor, text }) =>
      `${paint('bold', `Round ${round}.`)} ${does(actor, 'deal and turn', 'deals and turns')} up ${text.card(card)}.`,
    'colour-named': ({ colour }, { actor, text }) =>
      `${does(actor, 'name', 'names')} ${text.colour(colour)}.`,
    'card-played': ({ card, manner, callsUno }, { actor, text }) =>
      `${does(actor, ...ENGLISH_VERBS[manner])} ${text.card(card)}${callsUno ? paint('bold', ': UNO!') : '.'}`,
    'cards-drawn': ({ count }, { actor }) =>
      `${does(actor, 'draw', 'draws')}${count > 1 ? ` ${count} cards` : ''}.`,
    'cards-seen': ({ cards }, { actor, text }) =>
      `${does(actor, 'draw', 'draws')} ${listed(text.cards(cards), 'and')}.`,
    passed: ({ hasDrawn }, { actor }) => (hasDrawn ? null : `${does(actor, 'pass', 'passes')}.`),
    'turn-missed': (_, { actor }) => `${does(actor, 'miss', 'misses')} a turn.`,
    reversed: () => 'Play changes direction.',
    'hands-swapped': (_, { actor, other }) =>
      `${does(actor, 'swap', 'swaps')} hands with ${englishInSentence(other)}.`,
    'hands-passed': () => 'Every hand goes to the next player.',
    caught: (_, { actor, other }) =>
      `${does(actor, 'catch', 'catches')} ${englishInSentence(other)}: UNO was not called.`,
    challenged: ({ wasBluff }, { actor }) =>
      `${does(actor, 'challenge', 'challenges')}: ${paint('bold', wasBluff ? 'it was a bluff!' : 'the +4 was legal.')}`,
    'hand-shown': ({ cards }, { actor, text }) =>
      `${actor.name} shows you ${listed(text.cards(cards), 'and')}.`,
    'card-taken-back': ({ card }, { actor, text }) =>
      `${does(actor, 'take', 'takes')} the ${text.card(card)} back.`,
    reshuffled: ({ count }) =>
      `The discards are shuffled into a draw pile of ${englishCount(count, 'card')}.`,
    'round-won': ({ round, points, score }, { actor }) =>
      paint(
        'bold',
        `${does(actor, 'win', 'wins')} round ${round}: ${englishCount(points, 'point')}, ${score} in all.`,
      ),
    'round-blocked': ({ round }) =>
      paint('bold', `Cards have run short, and nobody can go out: round ${round} is a draw.`),
  },
  draw: 'Nobody could finish the round.',
  finalScore: (winner, points, rounds) =>
    `${does(winner, 'score', 'scores')} ${englishCount(points, 'point')} in ${englishCount(rounds, 'round')}.`,
};

export const STORY_MESSAGES = translated<StoryMessages>({ fr: french, en: english });
