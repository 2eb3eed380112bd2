import { injectable } from 'inversify';
import type { GameManager } from '../garden/GameManager.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import { GamePhase } from './GamePhase.js';

/**
 * @pattern State ConcreteState
 * The player, who has seen the level's zombies, picks a limited number of plants.
 */
@injectable()
export class PlantMenuPhase extends GamePhase {
  public readonly name: Phase = Phase.PlantMenu;

  /** A strategy puts nothing back, so it always gets out of the menu. */
  public override choices({ almanac, bank }: GameManager): Move[] {
    const free = almanac.plants.all.filter(({ name }) => bank.refusalToPick(name) === null);
    const picks = free.map(({ name }): Move => ({ kind: 'pick', plant: name }));
    return bank.plants.length > 0 ? [...picks, { kind: 'begin' }] : picks;
  }

  public override refusalOf(move: Move, { bank }: GameManager): Refusal | null {
    if (move.kind === 'pick') return bank.refusalToPick(move.plant);
    if (move.kind === 'put-back') return bank.refusalToPutBack(move.plant);
    if (move.kind === 'begin') return bank.plants.length === 0 ? { kind: 'nothing-picked' } : null;
    return move.kind === 'go-back' ? null : { kind: 'not-now' };
  }

  /**
   * @guard Defence le joueur commence, avec au moins une plante
   * @guard TerrainMenu le joueur revient en arrière
   */
  public override play(move: Move, game: GameManager): Phase.PlantMenu | Phase.TerrainMenu | Phase.Defence {
    const { bank } = game;
    if (move.kind === 'pick') bank.pick(move.plant);
    if (move.kind === 'put-back') bank.putBack(move.plant);
    if (move.kind === 'go-back') return Phase.TerrainMenu;
    if (move.kind !== 'begin') return Phase.PlantMenu;
    game.announce({
      kind: 'defence-begun',
      terrain: game.lawn.terrain.name,
      plants: bank.plants,
      roster: game.level.roster,
    });
    return Phase.Defence;
  }
}
