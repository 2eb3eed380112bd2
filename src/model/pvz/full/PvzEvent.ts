import type { ItemName } from './items.js';
import type { PickupName, PlantName, ShotName, TerrainName, ZombieName } from './names.js';

export type PlantFate = 'eaten' | 'crushed' | 'blown-up' | 'stolen' | 'shovelled' | 'used-up';
export type ZombieFate = 'beaten' | 'blasted' | 'swallowed' | 'drowned' | 'mown' | 'blown-away';

/** Which plant or zombie an event is about, and where it stands. */
export type PlantMention = Readonly<{ id: number; plant: PlantName; row: number; column: number }>;
export type ZombieMention = Readonly<{ id: number; zombie: ZombieName; row: number; x: number }>;

/** What the game tells its observers. */
export type PvzEvent = Readonly<
  | { kind: 'terrain-chosen'; terrain: TerrainName }
  | {
      kind: 'defence-begun';
      terrain: TerrainName;
      plants: readonly PlantName[];
      roster: readonly ZombieName[];
    }
  | { kind: 'huge-wave-announced' }
  | { kind: 'wave-started'; wave: number; waves: number; isHuge: boolean }
  | { kind: 'ambush' }
  | ({ kind: 'planted' } & PlantMention)
  | ({ kind: 'plant-triggered' } & PlantMention)
  | ({ kind: 'plant-lost'; fate: PlantFate } & PlantMention)
  | ({ kind: 'zombie-arrived' } & ZombieMention)
  | ({ kind: 'item-lost'; item: ItemName } & ZombieMention)
  | ({ kind: 'zombie-diverted'; toRow: number } & ZombieMention)
  | ({ kind: 'zombie-hypnotised' } & ZombieMention)
  | ({ kind: 'zombie-exploded' } & ZombieMention)
  | ({ kind: 'zombie-killed'; fate: ZombieFate } & ZombieMention)
  | ({ kind: 'zombie-left' } & ZombieMention)
  | { kind: 'shot-landed'; shot: ShotName; x: number; y: number }
  | { kind: 'collected'; pickup: PickupName; value: number; x: number; y: number }
  | { kind: 'mower-started'; row: number }
  | { kind: 'game-won' }
  | ({ kind: 'game-lost' } & ZombieMention)
>;
