import type { GameGuide } from '../GameGuide.js';
import { notesFrom, questionsFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES } from './QuestionMessages.js';
import { STEP_OUTLINES } from './stepOutlines.js';

/** The patterns come in the order of a defence. All but the last are those of the program. */
export const unoGuide: GameGuide = {
  name: 'uno',
  patterns: notesFrom(PATTERN_MESSAGES, {
    Composite: [
      'CompositeEffect',
      'effects run by priority, however they are written: the skipped player is the one who draws',
    ],
    Factory: [
      'ClassicRulesFactory',
      'the factory makes the rules for the mode and for the number of players',
    ],
    Strategy: [
      'ComputerPlayer.chooseCard',
      'the computer changes strategy with the table: colour, then symbol, then effects',
    ],
    Singleton: ['DiscardPile', 'there is one board, and it has the one draw pile and the one discard pile'],
    State: ['DrawnPhase', 'each phase accepts its own cards: after a draw, only the drawn one'],
    MVC: [
      'HumanPlayer.chooseCard',
      'a number is a card of the sorted hand, « uno » is the call, and an empty line is no card',
    ],
    Observer: ['SkipEffect.apply', 'observers are told each step of a +2, in order'],
    DependencyInjection: [
      'GameController',
      'with a scripted console and a board of its own, the same seed gives the same game',
    ],
    Memento: [
      'UnoGame.snapshot',
      'a snapshot brings back the finished rounds, and a card that was held aside',
    ],
  }),
  questions: questionsFrom(QUESTION_MESSAGES),
  demonstration: 'plus-deux',
  steps: STEP_OUTLINES,
  editions: [{ name: 'step1', entry: 'app/uno/steps/step1.ts' }],
};
