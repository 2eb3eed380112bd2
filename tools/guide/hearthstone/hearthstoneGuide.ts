import type { GameGuide } from '../GameGuide.js';
import { notesFrom, questionsFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES } from './QuestionMessages.js';
import { STEP_OUTLINES } from './stepOutlines.js';

/** The patterns come in the order of a defence: first the four that the assignment asks for. */
export const hearthstoneGuide: GameGuide = {
  name: 'hearthstone',
  patterns: notesFrom(PATTERN_MESSAGES, {
    State: ['WaitingState', 'a player who waits is refused every move'],
    Observer: [
      'AuraKeeper',
      "minions that arrive later get the Raid Leader's bonus, and lose it when it dies",
    ],
    Decorator: [
      'Lifesteal',
      'effects stack around one minion: a blessed Champion charges for 6 and steals 6',
    ],
    FactoryMethod: ['Paladin', 'each hero makes the five common cards and its own three, and no other'],
    MVC: [
      'MoveController.obey',
      'a number plays a card, « p » the power, a minion attacks, and « fin » ends the turn',
    ],
    DependencyInjection: [
      'GameController',
      'with a scripted console in place of the real one, the same seed gives the same game',
    ],
    Strategy: [
      'ExpertStrategy.decide',
      'it wins this turn exactly when an exhaustive search says that it can',
    ],
    Memento: [
      'HearthstoneGame.restore',
      'restoring a snapshot keeps the views, and leaves no aura of the position that was left',
    ],
  }),
  questions: questionsFrom(QUESTION_MESSAGES),
  demonstration: 'quatre-patrons',
  steps: STEP_OUTLINES,
  editions: [{ name: 'step1', entry: 'app/hearthstone/steps/step1.ts' }],
};
