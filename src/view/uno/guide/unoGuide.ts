import type { GameGuide } from '../../core/guide/GameGuide.js';
import { PATTERN_MESSAGES, type PatternMessages } from './PatternMessages.js';
import { QUESTION_MESSAGES, TOPICS } from './QuestionMessages.js';

/** For each pattern, in the order of a defence: the code to show, then the file and the title of its test. */
const EVIDENCE: readonly (readonly [keyof PatternMessages, string, string, string])[] = [
  [
    'Composite',
    'CompositeEffect',
    'tests/model/uno/cards.test.ts',
    'effects run by priority, however they are written: the skipped player is the one who draws',
  ],
  [
    'Factory',
    'VariantRulesFactory.create',
    'tests/model/uno/variants.test.ts',
    'variants combine: each changes its own part of the usual rules',
  ],
  [
    'Strategy',
    'AdaptiveStrategy.choose',
    'tests/model/uno/strategies.test.ts',
    'the computer changes strategy in mid-game, and says which and why',
  ],
  [
    'Singleton',
    'DiscardPile',
    'tests/model/uno/cards.test.ts',
    'a match has one board and one of each pile, and another match has its own',
  ],
  [
    'State',
    'CatchPhase',
    'tests/model/uno/call.test.ts',
    'each phase accepts its own moves: a challenge is refused until the catch is settled',
  ],
  [
    'MVC',
    'UnoMoveReader.read',
    'tests/model/uno/UnoSeatView.test.ts',
    "a seat sees its own hand, and of another's only the size",
  ],
  [
    'Observer',
    'AnswerPhase.revealsBluff',
    'tests/model/uno/challenge.test.ts',
    'the hand is shown to the challenger alone',
  ],
  [
    'Memento',
    'Board.snapshot',
    'tests/model/uno/scoring.test.ts',
    'a snapshot brings back the finished rounds, and a card that was held aside',
  ],
  [
    'DependencyInjection',
    'UnoGameFactory',
    'tests/app/uno/tracing.test.ts',
    'the container wraps the real factory, which reports the rules that it builds',
  ],
];

export const unoGuide: GameGuide = {
  patterns: Object.fromEntries(
    EVIDENCE.map(([pattern, excerpt, file, title]) => {
      const prose = { fr: PATTERN_MESSAGES.fr[pattern], en: PATTERN_MESSAGES.en[pattern] };
      return [pattern, { prose, excerpt, test: { file, title } }];
    }),
  ),
  questions: TOPICS.map((topic) => ({ fr: QUESTION_MESSAGES.fr[topic], en: QUESTION_MESSAGES.en[topic] })),
  demonstration: 'bluff',
};
