import type { GameGuide } from '../GameGuide.js';
import { notesFrom, questionsFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES } from './QuestionMessages.js';
import { STEP_OUTLINES } from './stepOutlines.js';

/** The questions that step 1 cannot answer. */
const FIRST_STEPS = {
  diamonds: 2,
  stateOrStrategy: 3,
  whoCallsWhom: 3,
  singleton: 3,
  cheating: 3,
  refusals: 3,
  weaknesses: 3,
  newPower: 4,
  powerOrEffect: 4,
};

/** The patterns come in the order of a defence. All but the last two are those of step 3. */
export const pookemonGuide: GameGuide = {
  name: 'pookemon',
  patterns: notesFrom(PATTERN_MESSAGES, {
    MVC: ['MoveController.obey', 'a number places a card, two numbers attack, and « fin » ends the turn'],
    State: [
      'AttackPhase.advance',
      'each phase accepts its own moves: the same attack is refused, then accepted',
    ],
    Observer: ['Board.attack', 'observers are told who attacks whom, and for how much'],
    Factory: ['RandomPokemonFactory', 'no two Pokémon of a game share a name'],
    Strategy: [
      'ClassicStrategy',
      'strategies are interchangeable: the game plays with any of them, and never asks which',
    ],
    DependencyInjection: ['GameController', 'one more binding gives the board one more observer'],
    Decorator: ['ResistanceEffect', 'the same effect twice stacks'],
    Memento: [
      'RecordedMatch.gameAfter',
      "undo takes back the human's last move with the computer's replies, as far as the start",
    ],
  }),
  questions: questionsFrom(QUESTION_MESSAGES, FIRST_STEPS),
  demonstration: 'renfort',
  steps: STEP_OUTLINES,
  editions: [
    { name: 'phase1', entry: 'app/pookemon/steps/step3.ts' },
    { name: 'phase2', entry: 'app/pookemon/steps/step5.ts' },
  ],
};
