import type { GameManager } from '../garden/GameManager.js';
import type { TilePosition } from '../geometry.js';
import { IllegalMove } from '../IllegalMove.js';
import type { PhaseName } from '../PhaseName.js';
import { DefeatPhase } from './DefeatPhase.js';
import { GamePhase } from './GamePhase.js';
import { VictoryPhase } from './VictoryPhase.js';

/**
 * @pattern State ConcreteState
 * The only phase in which time passes: the player plants, and the zombies come.
 */
export class DefencePhase extends GamePhase {
  public readonly name: PhaseName = 'defence';

  public override plant(game: GameManager, plant: string, tile: TilePosition): void {
    IllegalMove.throwIf(game.bank.refusalToBuy(plant));
    game.lawn.checkPlanting(tile, game.almanac.plants.get(plant));
    game.bank.buy(plant);
    game.announce({ kind: 'planted', ...game.spawner.plant(plant, tile).mention() });
  }

  public override shovel(game: GameManager, tile: TilePosition): void {
    if (!game.lawn.has(tile)) throw new IllegalMove({ kind: 'off-the-lawn' });
    const plant = game.lawn.plantAt(tile);
    if (plant === undefined) throw new IllegalMove({ kind: 'nothing-to-shovel' });
    plant.lose('shovelled');
  }

  public override collect(game: GameManager, sunId: number): void {
    const sun = game.pickups.withId(sunId);
    if (sun === undefined) throw new IllegalMove({ kind: 'nothing-to-collect' });
    sun.collect();
  }

  /**
   * @guard Defeat un zombie atteint la maison
   * @guard Victory la dernière vague est passée, et aucun zombie ne reste
   */
  public override tick(game: GameManager): this | VictoryPhase | DefeatPhase {
    game.tick();
    const intruder = game.horde.intruder;
    if (intruder !== undefined) {
      game.announce({ kind: 'game-lost', ...intruder.mention() });
      return new DefeatPhase();
    }
    if (game.horde.attackers.length > 0 || !game.level.isExhausted) return this;
    game.announce({ kind: 'game-won' });
    return new VictoryPhase();
  }
}
