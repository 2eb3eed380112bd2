import type { GameGuide } from '../GameGuide.js';
import { notesFrom, questionsFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES } from './QuestionMessages.js';

/** The patterns come in the order of a defence: first the four that the assignment asks for. */
export const hearthstoneGuide: GameGuide = {
  name: 'hearthstone',
  patterns: notesFrom(PATTERN_MESSAGES, {
    State: ['SleepingState', 'a minion sleeps on the turn it arrives, then attacks once a turn'],
    Observer: [
      'AuraKeeper',
      "minions that arrive later get the Raid Leader's bonus, and lose it when it dies",
    ],
    Decorator: [
      'Lifesteal',
      'effects stack around one minion: a blessed Champion charges for 6 and steals 6',
    ],
    FactoryMethod: ['Paladin', 'each hero makes the five common cards and its own three, and no other'],
    Strategy: [
      'ExpertStrategy.decide',
      'it wins this turn exactly when an exhaustive search says that it can',
    ],
    Memento: [
      'HearthstoneGame.restore',
      'restoring a snapshot keeps the views, and leaves no aura of the position that was left',
    ],
    MVC: [
      'HearthstoneMoveReader.read',
      'it leaves the rules to the model: an illegal move is read, and then refused',
    ],
    DependencyInjection: [
      'HearthstoneGameFactory',
      'the container wraps the heroes and the machinery, and the game plays as before',
    ],
  }),
  questions: questionsFrom(QUESTION_MESSAGES),
  demonstration: 'quatre-patrons',
};
