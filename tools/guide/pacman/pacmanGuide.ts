import type { GameGuide } from '../GameGuide.js';
import { notesFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES, TOPICS } from './QuestionMessages.js';

const note = notesFrom(PATTERN_MESSAGES);

/** The patterns come in the order of a defence. */
export const pacmanGuide: GameGuide = {
  name: 'pacman',
  patterns: {
    State: note(
      'State',
      'DeadMode',
      'tests/model/pacman/ghosts.test.ts',
      "a ghost's target depends on its mode",
    ),
    TemplateMethod: note(
      'TemplateMethod',
      'Actor.nextMove',
      'tests/model/pacman/ghosts.test.ts',
      'a ghost takes the exit that is nearest to its target, and turns exactly on the centre',
    ),
    Observer: note(
      'Observer',
      'Soundtrack.update',
      'tests/model/pacman/board.test.ts',
      'an observer is told of a dot once, in the frame in which it is eaten',
    ),
    Strategy: note(
      'Strategy',
      'ExpertStrategy.decide',
      'tests/model/pacman/contract.test.ts',
      'the expert clears the first level in most games, and the random strategy in none',
    ),
    Memento: note(
      'Memento',
      'PacManGame.restore',
      'tests/controller/pacman/controllers.test.ts',
      'a resumed game waits in a pause, and a replay shows the same game without a key',
    ),
    MVC: note(
      'MVC',
      'VisualController.step',
      'tests/controller/pacman/controllers.test.ts',
      "the game stands still while an eaten ghost's points are shown",
    ),
    DependencyInjection: note(
      'DependencyInjection',
      'PacManGameFactory',
      'tests/view/pacman/TerminalView.test.ts',
      'the terminal shows the maze, the actors and the figures',
    ),
  },
  questions: TOPICS.map((topic) => ({ fr: QUESTION_MESSAGES.fr[topic], en: QUESTION_MESSAGES.en[topic] })),
};
