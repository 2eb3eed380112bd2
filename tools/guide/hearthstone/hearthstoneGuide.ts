import type { GameGuide } from '../GameGuide.js';
import { notesFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES, TOPICS } from './QuestionMessages.js';

const RULE_TESTS = 'tests/model/hearthstone';

const note = notesFrom(PATTERN_MESSAGES);

/** The patterns come in the order of a defence: first the four that the assignment asks for. */
export const hearthstoneGuide: GameGuide = {
  name: 'hearthstone',
  patterns: {
    State: note(
      'State',
      'SleepingState',
      `${RULE_TESTS}/combat.test.ts`,
      'a minion sleeps on the turn it arrives, then attacks once a turn',
    ),
    Observer: note(
      'Observer',
      'AuraKeeper',
      `${RULE_TESTS}/auras.test.ts`,
      "minions that arrive later get the Raid Leader's bonus, and lose it when it dies",
    ),
    Decorator: note(
      'Decorator',
      'Lifesteal',
      `${RULE_TESTS}/combat.test.ts`,
      'effects stack around one minion: a blessed Champion charges for 6 and steals 6',
    ),
    FactoryMethod: note(
      'FactoryMethod',
      'Paladin',
      `${RULE_TESTS}/cards.test.ts`,
      'each hero makes the five common cards and its own three, and no other',
    ),
    Strategy: note(
      'Strategy',
      'ExpertStrategy.decide',
      `${RULE_TESTS}/strategies/strategies.test.ts`,
      'it wins this turn exactly when an exhaustive search says that it can',
    ),
    Memento: note(
      'Memento',
      'HearthstoneGame.restore',
      `${RULE_TESTS}/auras.test.ts`,
      'restoring a snapshot keeps the views, and leaves no aura of the position that was left',
    ),
    MVC: note(
      'MVC',
      'HearthstoneMoveReader.read',
      'tests/controller/hearthstone/HearthstoneMoveReader.test.ts',
      'it leaves the rules to the model: an illegal move is read, and then refused',
    ),
    DependencyInjection: note(
      'DependencyInjection',
      'HearthstoneGameFactory',
      'tests/app/hearthstone/tracing.test.ts',
      'the container wraps the heroes and the machinery, and the game plays as before',
    ),
  },
  questions: TOPICS.map((topic) => ({ fr: QUESTION_MESSAGES.fr[topic], en: QUESTION_MESSAGES.en[topic] })),
  demonstration: 'quatre-patrons',
};
