/** Which plant or zombie an event is about, and where it stands. */
export type AboutPlant = Readonly<{ id: number; plant: string; row: number; column: number }>;
export type AboutZombie = Readonly<{ id: number; zombie: string; row: number; x: number }>;

/** What the garden tells its observers. A `fate` is how a plant or a zombie ended: "eaten", "mown"... */
export type GardenEvent = Readonly<
  | { kind: 'huge-wave-announced' }
  | { kind: 'wave-started'; wave: number; waves: number; isHuge: boolean }
  | ({ kind: 'planted' } & AboutPlant)
  | ({ kind: 'plant-triggered' } & AboutPlant)
  | ({ kind: 'plant-lost'; fate: string } & AboutPlant)
  | ({ kind: 'zombie-arrived' } & AboutZombie)
  | ({ kind: 'item-lost'; item: string } & AboutZombie)
  | ({ kind: 'zombie-killed'; fate: string } & AboutZombie)
  | { kind: 'collected'; pickup: string; value: number; x: number; y: number }
  | { kind: 'mower-started'; row: number }
  | { kind: 'game-won' }
  | ({ kind: 'game-lost' } & AboutZombie)
>;
