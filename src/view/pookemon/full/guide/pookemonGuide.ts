import type { GameGuide } from '../../../core/guide/GameGuide.js';
import { notesFrom } from '../../../core/guide/notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES, TOPICS } from './QuestionMessages.js';

const RULE_TESTS = 'tests/model/pookemon';

const note = notesFrom(PATTERN_MESSAGES);

/** The patterns come in the order of a defence. */
export const pookemonGuide: GameGuide = {
  patterns: {
    MVC: note(
      'MVC',
      'PromptController.play',
      `${RULE_TESTS}/PookemonSeatView.test.ts`,
      "a seat sees its own hand, and of the other's only the size",
    ),
    State: note(
      'State',
      'PookemonGame.play',
      `${RULE_TESTS}/turn.test.ts`,
      'each phase accepts its own moves: the same attack is refused, then accepted',
    ),
    Observer: note(
      'Observer',
      'Board.attack',
      `${RULE_TESTS}/turn.test.ts`,
      'observers are told each step of a turn, in order',
    ),
    Factory: note(
      'Factory',
      'RandomPokemonFactory.create',
      `${RULE_TESTS}/RandomPokemonFactory.test.ts`,
      'no two Pokémon of a game share a name, across both decks',
    ),
    Strategy: note(
      'Strategy',
      'Match.consult',
      `${RULE_TESTS}/strategies/ClassicStrategy.test.ts`,
      'strategies are interchangeable: in the same position, random plays any attack and never passes',
    ),
    Decorator: note(
      'Decorator',
      'ResistanceEffect',
      `${RULE_TESTS}/powers/damage.test.ts`,
      'the same effect twice stacks',
    ),
    Memento: note(
      'Memento',
      'RecordedMatch.rewindTo',
      `${RULE_TESTS}/undo.test.ts`,
      "undo takes back the human's last move with the computer's replies, as far as the start",
    ),
    DependencyInjection: note(
      'DependencyInjection',
      'PookemonGameFactory',
      'tests/app/pookemon/full/explain.test.ts',
      'the container wraps the real objects: each pattern reports what it does, with its class',
    ),
  },
  questions: TOPICS.map((topic) => ({ fr: QUESTION_MESSAGES.fr[topic], en: QUESTION_MESSAGES.en[topic] })),
  demonstration: 'renfort',
};
