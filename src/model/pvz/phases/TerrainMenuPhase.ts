import { injectable } from 'inversify';
import type { GameManager } from '../garden/GameManager.js';
import { Landscaper } from '../garden/Landscaper.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import { GamePhase } from './GamePhase.js';

/**
 * @pattern State ConcreteState
 * The player chooses a terrain, and the level's zombies are drawn.
 */
@injectable()
export class TerrainMenuPhase extends GamePhase {
  public readonly name: Phase = Phase.TerrainMenu;

  public override choices({ almanac }: GameManager): Move[] {
    return almanac.terrains.all.map(({ name }) => ({ kind: 'choose-terrain', terrain: name }));
  }

  public override refusalOf(move: Move, game: GameManager): Refusal | null {
    if (move.kind !== 'choose-terrain') return { kind: 'not-now' };
    return game.almanac.terrains.has(move.terrain) ? null : { kind: 'unknown-name' };
  }

  /** @guard PlantMenu un terrain est choisi */
  public override play(move: Move, game: GameManager): Phase.PlantMenu {
    if (move.kind === 'choose-terrain') {
      new Landscaper(game).layOut(move.terrain);
      game.announce({ kind: 'terrain-chosen', terrain: move.terrain });
    }
    return Phase.PlantMenu;
  }
}
