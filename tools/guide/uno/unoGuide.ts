import type { GameGuide } from '../GameGuide.js';
import { notesFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES, TOPICS } from './QuestionMessages.js';

const RULE_TESTS = 'tests/model/uno';

const note = notesFrom(PATTERN_MESSAGES);

/** The patterns come in the order of a defence. */
export const unoGuide: GameGuide = {
  name: 'uno',
  patterns: {
    Composite: note(
      'Composite',
      'CompositeEffect',
      `${RULE_TESTS}/cards.test.ts`,
      'effects run by priority, however they are written: the skipped player is the one who draws',
    ),
    Factory: note(
      'Factory',
      'VariantRulesFactory.create',
      `${RULE_TESTS}/variants.test.ts`,
      'variants combine: each changes its own part of the usual rules',
    ),
    Strategy: note(
      'Strategy',
      'AdaptiveStrategy.choose',
      `${RULE_TESTS}/strategies.test.ts`,
      'the computer changes strategy in mid-game, and says which and why',
    ),
    Singleton: note(
      'Singleton',
      'DiscardPile',
      `${RULE_TESTS}/cards.test.ts`,
      'a match has one board and one of each pile, and another match has its own',
    ),
    State: note(
      'State',
      'CatchPhase',
      `${RULE_TESTS}/call.test.ts`,
      'each phase accepts its own moves: a challenge is refused until the catch is settled',
    ),
    MVC: note(
      'MVC',
      'UnoMoveReader.read',
      `${RULE_TESTS}/UnoSeatView.test.ts`,
      "a seat sees its own hand, and of another's only the size",
    ),
    Observer: note(
      'Observer',
      'AnswerPhase.revealsBluff',
      `${RULE_TESTS}/challenge.test.ts`,
      'the hand is shown to the challenger alone',
    ),
    Memento: note(
      'Memento',
      'UnoGame.snapshot',
      `${RULE_TESTS}/scoring.test.ts`,
      'a snapshot brings back the finished rounds, and a card that was held aside',
    ),
    DependencyInjection: note(
      'DependencyInjection',
      'UnoGameFactory',
      'tests/app/uno/tracing.test.ts',
      'the container wraps the real factory, which reports the rules that it builds',
    ),
  },
  questions: TOPICS.map((topic) => ({ fr: QUESTION_MESSAGES.fr[topic], en: QUESTION_MESSAGES.en[topic] })),
  demonstration: 'bluff',
};
