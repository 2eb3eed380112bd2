import type { GameGuide } from '../GameGuide.js';
import { notesFrom, questionsFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES } from './QuestionMessages.js';

/** The patterns come in the order of a defence. */
export const pvzGuide: GameGuide = {
  name: 'pvz',
  patterns: notesFrom(PATTERN_MESSAGES, {
    GameLoop: ['GameManager.tick', 'a second is 30 ticks at x0.3, 100 at x1 and 2,000 at x20'],
    UpdateMethod: [
      'Scene.update',
      'an object destroyed during an update acts no more, is told once, and makes no other miss its turn',
    ],
    TypeObject: [
      'Zombie.update',
      'the registries hold 5 terrains, 40 plants and 25 zombies, each under its name',
    ],
    Flyweight: ['TextureCache', 'a hundred zombies share the twelve textures of their walk'],
    Singleton: [
      'GameManager.getInstance',
      'each match has its own game manager, so two can run side by side',
    ],
    State: [
      'DefencePhase.tick',
      'the terrain comes first, then its zombies are shown, then the plants are picked',
    ],
    MVC: ['PvzController.advance', 'a packet and a tile make a move, whose result the next frame shows'],
    Observer: ['PageView.update', 'the view hears of what leaves no trace in the garden'],
    Strategy: ['ExpertStrategy.decide', 'the expert farms while all is quiet, and answers a threat first'],
    Memento: ['PvzGame.restore', 'a loaded game opens in a pause, and continues identically'],
    DependencyInjection: [
      'PvzGameFactory',
      'after an ending, the player goes back to the same terrain or to the first menu',
    ],
  }),
  questions: questionsFrom(QUESTION_MESSAGES),
};
