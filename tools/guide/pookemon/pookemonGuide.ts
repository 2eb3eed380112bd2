import type { GameGuide } from '../GameGuide.js';
import { notesFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES, TOPICS } from './QuestionMessages.js';
import { STEP_OUTLINES } from './stepOutlines.js';

const RULE_TESTS = 'tests/model/pookemon';
const WIRING_TESTS = 'tests/app/pookemon/steps/gameModule.test.ts';

const note = notesFrom(PATTERN_MESSAGES);

/** The patterns come in the order of a defence. All but the last two are those of step 3. */
export const pookemonGuide: GameGuide = {
  name: 'pookemon',
  patterns: {
    MVC: note(
      'MVC',
      'MoveController.obey',
      WIRING_TESTS,
      'a number places a card, two numbers attack, and « fin » ends the turn',
    ),
    State: note(
      'State',
      'AttackPhase.advance',
      `${RULE_TESTS}/phases/turn.test.ts`,
      'each phase accepts its own moves: the same attack is refused, then accepted',
    ),
    Observer: note(
      'Observer',
      'Board.attack',
      `${RULE_TESTS}/table/Board.test.ts`,
      'observers are told who attacks whom, and for how much',
    ),
    Factory: note(
      'Factory',
      'RandomPokemonFactory.createNamed',
      `${RULE_TESTS}/cards/RandomPokemonFactory.test.ts`,
      'no two Pokémon of a game share a name',
    ),
    Strategy: note(
      'Strategy',
      'ClassicStrategy.chooseTarget',
      `${RULE_TESTS}/strategies/strategies.test.ts`,
      'strategies are interchangeable: the game plays with any of them, and never asks which',
    ),
    DependencyInjection: note(
      'DependencyInjection',
      'GameController',
      WIRING_TESTS,
      'one more binding gives the board one more observer',
    ),
    Decorator: note(
      'Decorator',
      'ResistanceEffect',
      `${RULE_TESTS}/powers/rules.test.ts`,
      'the same effect twice stacks',
    ),
    Memento: note(
      'Memento',
      'RecordedMatch.rewindTo',
      `${RULE_TESTS}/full/undo.test.ts`,
      "undo takes back the human's last move with the computer's replies, as far as the start",
    ),
  },
  questions: TOPICS.map((topic) => ({ fr: QUESTION_MESSAGES.fr[topic], en: QUESTION_MESSAGES.en[topic] })),
  demonstration: 'renfort',
  steps: STEP_OUTLINES,
  editions: [
    { name: 'phase1', entry: 'app/pookemon/steps/step3.ts' },
    { name: 'phase2', entry: 'app/pookemon/steps/step5.ts' },
  ],
};
