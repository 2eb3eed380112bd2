import type { Manner } from '../../../model/uno/UnoEvent.js';
import { type Actor, does } from '../../core/play/Actor.js';
import { englishCount, listed } from '../../core/text/grammar.js';
import { paint } from '../../core/text/paint.js';
import type { StoryMessages } from './StoryMessages.js';

const VERBS: Readonly<Record<Manner, [string, string]>> = {
  'in-turn': ['play', 'plays'],
  'jumped-in': ['jump in with', 'jumps in with'],
  stacked: ['stack', 'stacks'],
};

const inSentence = ({ isYou, name }: Actor): string => (isYou ? 'you' : name.replace(/^The /, 'the '));

export const english: StoryMessages = {
  events: {
    'round-started': ({ round, card }, { actor, text }) =>
      `${paint('bold', `Round ${round}.`)} ${does(actor, 'deal and turn', 'deals and turns')} up ${text.card(card)}.`,
    'colour-named': ({ colour }, { actor, text }) =>
      `${does(actor, 'name', 'names')} ${text.colour(colour)}.`,
    'card-played': ({ card, manner, callsUno }, { actor, text }) =>
      `${does(actor, ...VERBS[manner])} ${text.card(card)}${callsUno ? paint('bold', ': UNO!') : '.'}`,
    'cards-drawn': ({ count }, { actor }) =>
      `${does(actor, 'draw', 'draws')}${count > 1 ? ` ${count} cards` : ''}.`,
    'cards-seen': ({ cards }, { actor, text }) =>
      `${does(actor, 'draw', 'draws')} ${listed(
        cards.map((card) => text.card(card)),
        'and',
      )}.`,
    passed: ({ hasDrawn }, { actor }) => (hasDrawn ? null : `${does(actor, 'pass', 'passes')}.`),
    'turn-missed': (_, { actor }) => `${does(actor, 'miss', 'misses')} a turn.`,
    reversed: () => 'Play changes direction.',
    'hands-swapped': (_, { actor, other }) =>
      `${does(actor, 'swap', 'swaps')} hands with ${inSentence(other)}.`,
    'hands-passed': () => 'Every hand goes to the next player.',
    caught: (_, { actor, other }) =>
      `${does(actor, 'catch', 'catches')} ${inSentence(other)}: UNO was not called.`,
    challenged: ({ wasBluff }, { actor }) =>
      `${does(actor, 'challenge', 'challenges')}: ${paint('bold', wasBluff ? 'it was a bluff!' : 'the +4 was legal.')}`,
    'hand-shown': ({ cards }, { actor, text }) =>
      `${actor.name} shows you ${listed(
        cards.map((card) => text.card(card)),
        'and',
      )}.`,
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
      paint('bold', `Everyone passes with nothing to draw: nobody wins round ${round}.`),
  },
  draw: 'Nobody could finish the round.',
  finalScore: (winner, points, rounds) =>
    `${does(winner, 'score', 'scores')} ${englishCount(points, 'point')} in ${englishCount(rounds, 'round')}.`,
};
