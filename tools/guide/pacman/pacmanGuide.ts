import type { GameGuide } from '../GameGuide.js';
import { notesFrom, questionsFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES } from './QuestionMessages.js';

/** The patterns come in the order of a defence. */
export const pacmanGuide: GameGuide = {
  name: 'pacman',
  patterns: notesFrom(PATTERN_MESSAGES, {
    State: ['DeadMode', "a ghost's target depends on its mode"],
    TemplateMethod: [
      'Actor.nextMove',
      'a ghost takes the exit that is nearest to its target, and turns exactly on the centre',
    ],
    Observer: ['Soundtrack.update', 'an observer is told of a dot once, in the frame in which it is eaten'],
    Strategy: [
      'ExpertStrategy.decide',
      'the expert clears the first level in most games, and the random strategy in none',
    ],
    Memento: [
      'PacManGame.restore',
      'a resumed game waits in a pause, and a replay shows the same game without a key',
    ],
    MVC: ['VisualController.step', "the game stands still while an eaten ghost's points are shown"],
    DependencyInjection: ['PacManGameFactory', 'the terminal shows the maze, the actors and the figures'],
  }),
  questions: questionsFrom(QUESTION_MESSAGES),
};
