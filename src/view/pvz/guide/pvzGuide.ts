import type { GameGuide, PatternNote } from '../../core/guide/GameGuide.js';
import { GUIDE_MESSAGES, type PatternName, TOPICS } from './GuideMessages.js';

const { fr, en } = GUIDE_MESSAGES;

const ENGINE = 'tests/model/pvz/engine.test.ts';
const CONTROLLER = 'tests/controller/pvz/GardenController.test.ts';

/** For each pattern, in the order of a defence: the code to show, then the file and the title of its test. */
const EVIDENCE: readonly (readonly [PatternName, string, string, string])[] = [
  ['GameLoop', 'GameManager.tick', CONTROLLER, 'a second is 30 ticks at x0.3, 100 at x1 and 2,000 at x20'],
  [
    'UpdateMethod',
    'Scene.update',
    ENGINE,
    'an object destroyed during an update acts no more, is told once, and makes no other miss its turn',
  ],
  [
    'TypeObject',
    'Zombie.update',
    ENGINE,
    'the registries hold 5 terrains, 40 plants and 25 zombies, each under its name',
  ],
  [
    'Flyweight',
    'TextureCache',
    'tests/view/pvz/canvas/engine.test.ts',
    'a hundred zombies share the twelve textures of their walk',
  ],
  ['Singleton', 'GameManager', ENGINE, 'each match has its own game manager, so two can run side by side'],
  [
    'State',
    'DefencePhase.tick',
    'tests/model/pvz/garden.test.ts',
    'the terrain comes first, then its zombies are shown, then the plants are picked',
  ],
  [
    'MVC',
    'GardenController.advance',
    CONTROLLER,
    'a packet and a tile make a move, whose result the next frame shows',
  ],
  ['Observer', 'PageView.update', CONTROLLER, 'the view hears of what leaves no trace in the garden'],
  [
    'Strategy',
    'ExpertGardener.decide',
    'tests/model/pvz/gardeners.test.ts',
    'the expert farms while all is quiet, and answers a threat first',
  ],
  ['Memento', 'PvzGame.restore', CONTROLLER, 'a loaded game opens in a pause, and continues identically'],
  [
    'DependencyInjection',
    'PvzGameFactory',
    CONTROLLER,
    'after an ending, the player goes back to the same terrain or to the first menu',
  ],
];

export const pvzGuide: GameGuide = {
  patterns: Object.fromEntries(
    EVIDENCE.map(([name, excerpt, file, title]): [string, PatternNote] => [
      name,
      { prose: { fr: fr.patterns[name], en: en.patterns[name] }, excerpt, test: { file, title } },
    ]),
  ),
  questions: TOPICS.map((topic) => ({ fr: fr.questions[topic], en: en.questions[topic] })),
};
