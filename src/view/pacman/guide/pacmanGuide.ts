import type { GameGuide, PatternNote } from '../../core/guide/GameGuide.js';
import { english } from './GuideMessages.en.js';
import { french } from './GuideMessages.fr.js';
import type { GuidePattern, GuideTopic } from './GuideMessages.js';

const TOPICS: readonly GuideTopic[] = ['twoMachines', 'speed', 'integers', 'board', 'joystick'];

function note(pattern: GuidePattern, excerpt: string, file: string, title: string): PatternNote {
  const prose = { fr: french.patterns[pattern], en: english.patterns[pattern] };
  return { prose, excerpt, test: { file: `tests/${file}.test.ts`, title } };
}

export const pacmanGuide: GameGuide = {
  patterns: {
    State: note('State', 'DeadMode', 'model/pacman/ghosts', "a ghost's target depends on its mode"),
    TemplateMethod: note(
      'TemplateMethod',
      'Actor.nextMove',
      'model/pacman/ghosts',
      'a ghost takes the exit that is nearest to its target, and turns exactly on the centre',
    ),
    Observer: note(
      'Observer',
      'Soundtrack.update',
      'model/pacman/board',
      'an observer is told of a dot once, in the frame in which it is eaten',
    ),
    Strategy: note(
      'Strategy',
      'ExpertStrategy.decide',
      'model/pacman/contract',
      'the expert clears the first level in most games, and the random pilot in none',
    ),
    Memento: note(
      'Memento',
      'PacmanGame.restore',
      'controller/pacman/controllers',
      'a resumed game waits in a pause, and a replay shows the same game without a key',
    ),
    MVC: note(
      'MVC',
      'VisualController.step',
      'controller/pacman/controllers',
      "the game stands still while an eaten ghost's points are shown",
    ),
    DependencyInjection: note(
      'DependencyInjection',
      'PacmanGameFactory',
      'view/pacman/TerminalView',
      'the terminal shows the maze, the actors and the figures',
    ),
  },
  questions: TOPICS.map((topic) => ({ fr: french.questions[topic], en: english.questions[topic] })),
};
