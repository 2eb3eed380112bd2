import type { GameGuide } from '../GameGuide.js';
import { notesFrom, questionsFrom } from '../notesFrom.js';
import { PATTERN_MESSAGES } from './PatternMessages.js';
import { QUESTION_MESSAGES } from './QuestionMessages.js';
import { STEP_OUTLINES } from './stepOutlines.js';

/** The patterns come in the order of a defence. All but the last are those of the program. */
export const pvzGuide: GameGuide = {
  name: 'pvz',
  patterns: notesFrom(PATTERN_MESSAGES, {
    GameLoop: ['GameManager.tick', 'a second is 100 ticks, 500 at speed, and none in a pause'],
    UpdateMethod: [
      'Scene.update',
      'an object destroyed during an update acts no more, is told once, and makes no other miss its turn',
    ],
    TypeObject: ['PlantType', 'a kind of zombie that is registered comes in the waves, with no other change'],
    Strategy: ['Swallower.act', 'a Chomper swallows one zombie, then chews'],
    Singleton: ['GameManager.getInstance', 'there is one game manager, whoever asks for it'],
    State: [
      'DefencePhase.tick',
      'each phase accepts its own moves: plants are picked, and only then planted',
    ],
    Memento: [
      'Game.restore',
      'a game that is saved at any moment, and loaded into another, goes on identically',
    ],
    MVC: ['GardenController.clickTile', 'a packet and a tile make a move, and a refusal says why'],
    Observer: [
      'Journal.update',
      'observers are told how a row is lost: its mower serves once, and the next zombie gets in',
    ],
    DependencyInjection: [
      'GardenController.run',
      'a loaded game opens in a pause, and a bad file leaves the game as it is',
    ],
    Flyweight: ['TextureCache', 'a hundred zombies share the twelve textures of their walk'],
  }),
  questions: questionsFrom(QUESTION_MESSAGES),
  steps: STEP_OUTLINES,
  editions: [{ name: 'step1', entry: 'app/pvz/steps/page/step1.ts' }],
};
