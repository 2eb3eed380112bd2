import type { GameGuide } from '../GameGuide.js';
import { notesFrom, questionsFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES } from './QuestionMessages.js';

/** The patterns come in the order of a defence. */
export const unoGuide: GameGuide = {
  name: 'uno',
  patterns: notesFrom(PATTERN_MESSAGES, {
    Composite: [
      'CompositeEffect',
      'effects run by priority, however they are written: the skipped player is the one who draws',
    ],
    Factory: ['VariantRulesFactory.create', 'variants combine: each changes its own part of the usual rules'],
    Strategy: [
      'AdaptiveStrategy.choose',
      'the computer changes strategy in mid-game, and says which and why',
    ],
    Singleton: ['DiscardPile', 'a match has one board and one of each pile, and another match has its own'],
    State: [
      'CatchPhase',
      'each phase accepts its own moves: a challenge is refused until the catch is settled',
    ],
    MVC: ['UnoMoveReader.read', "a seat sees its own hand, and of another's only the size"],
    Observer: ['AnswerPhase.revealsBluff', 'the hand is shown to the challenger alone'],
    Memento: [
      'UnoGame.snapshot',
      'a snapshot brings back the finished rounds, and a card that was held aside',
    ],
    DependencyInjection: [
      'UnoGameFactory',
      'the container wraps the real factory, which reports the rules that it builds',
    ],
  }),
  questions: questionsFrom(QUESTION_MESSAGES),
  demonstration: 'plus-deux',
};
