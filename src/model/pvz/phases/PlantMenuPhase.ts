import type { GameManager } from '../garden/GameManager.js';
import { IllegalMove } from '../IllegalMove.js';
import type { PhaseName } from '../PhaseName.js';
import { DefencePhase } from './DefencePhase.js';
import { GamePhase } from './GamePhase.js';

/**
 * @pattern State ConcreteState
 * The player, who has seen the level's zombies, picks a limited number of plants.
 */
export class PlantMenuPhase extends GamePhase {
  public readonly name: PhaseName = 'plant-menu';

  public override pick(game: GameManager, plant: string): void {
    game.bank.pick(plant);
  }

  public override putBack(game: GameManager, plant: string): void {
    game.bank.putBack(plant);
  }

  /** @guard Defence le joueur commence, avec au moins une plante */
  public override begin(game: GameManager): DefencePhase {
    if (game.bank.picked.length === 0) throw new IllegalMove({ kind: 'nothing-picked' });
    return new DefencePhase();
  }
}
