import type { GameGuide } from '../GameGuide.js';
import { notesFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES, TOPICS } from './QuestionMessages.js';

const ENGINE = 'tests/model/pvz/engine.test.ts';
const CONTROLLER = 'tests/controller/pvz/PvzController.test.ts';

const note = notesFrom(PATTERN_MESSAGES);

/** The patterns come in the order of a defence. */
export const pvzGuide: GameGuide = {
  name: 'pvz',
  patterns: {
    GameLoop: note(
      'GameLoop',
      'GameManager.tick',
      CONTROLLER,
      'a second is 30 ticks at x0.3, 100 at x1 and 2,000 at x20',
    ),
    UpdateMethod: note(
      'UpdateMethod',
      'Scene.update',
      ENGINE,
      'an object destroyed during an update acts no more, is told once, and makes no other miss its turn',
    ),
    TypeObject: note(
      'TypeObject',
      'Zombie.update',
      ENGINE,
      'the registries hold 5 terrains, 40 plants and 25 zombies, each under its name',
    ),
    Flyweight: note(
      'Flyweight',
      'TextureCache',
      'tests/view/pvz/canvas/engine.test.ts',
      'a hundred zombies share the twelve textures of their walk',
    ),
    Singleton: note(
      'Singleton',
      'GameManager.getInstance',
      ENGINE,
      'each match has its own game manager, so two can run side by side',
    ),
    State: note(
      'State',
      'DefencePhase.tick',
      'tests/model/pvz/garden.test.ts',
      'the terrain comes first, then its zombies are shown, then the plants are picked',
    ),
    MVC: note(
      'MVC',
      'PvzController.advance',
      CONTROLLER,
      'a packet and a tile make a move, whose result the next frame shows',
    ),
    Observer: note(
      'Observer',
      'PageView.update',
      CONTROLLER,
      'the view hears of what leaves no trace in the garden',
    ),
    Strategy: note(
      'Strategy',
      'ExpertStrategy.decide',
      'tests/model/pvz/strategies.test.ts',
      'the expert farms while all is quiet, and answers a threat first',
    ),
    Memento: note(
      'Memento',
      'PvzGame.restore',
      CONTROLLER,
      'a loaded game opens in a pause, and continues identically',
    ),
    DependencyInjection: note(
      'DependencyInjection',
      'PvzGameFactory',
      CONTROLLER,
      'after an ending, the player goes back to the same terrain or to the first menu',
    ),
  },
  questions: TOPICS.map((topic) => ({ fr: QUESTION_MESSAGES.fr[topic], en: QUESTION_MESSAGES.en[topic] })),
};
