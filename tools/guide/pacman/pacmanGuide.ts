import type { GameGuide } from '../GameGuide.js';
import { notesFrom, questionsFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES } from './QuestionMessages.js';
import { STEP_OUTLINES } from './stepOutlines.js';

/** The patterns come in the order of a defence. All but the last are those of the program. */
export const pacmanGuide: GameGuide = {
  name: 'pacman',
  patterns: notesFrom(PATTERN_MESSAGES, {
    State: ['DeadMode', "a ghost's target depends on its mode"],
    TemplateMethod: ['AbstractActor.nextMove', 'a fast move that turns ends exactly on the centre'],
    Strategy: [
      'Blinky',
      'a ghost takes the exit that is nearest to its target, and turns exactly on the centre',
    ],
    Observer: ['Dots.nextFrame', 'an observer is told of a dot once, in the frame in which it is eaten'],
    MVC: ['SimpleController.receiveAction', 'a key starts the game, and a pause stops it until the next'],
    GameLoop: ['GameLoop.ticksDue', 'a second is 60 frames, on a screen of 60 or of 144 Hz'],
    DependencyInjection: [
      'VisualController.initialize',
      'a maze file starts a new game, and a broken one is named and changes nothing',
    ],
    Memento: [
      'PacManGame.restore',
      'a resumed game waits in a pause, and a replay shows the same game without a key',
    ],
  }),
  questions: questionsFrom(QUESTION_MESSAGES, { twoMachines: 3 }),
  steps: STEP_OUTLINES,
  editions: [{ name: 'step4', entry: 'app/pacman/steps/page/step4.ts' }],
};
