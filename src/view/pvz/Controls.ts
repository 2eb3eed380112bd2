import type { TilePosition } from '../../model/pvz/geometry.js';

export const SHOVEL = 'shovel';

/** Where a view sends what the player does. It is all that the view knows of the controller. */
export interface Controls {
  /** In the menu it picks that plant or puts it back. In the garden it takes its packet in hand, or the shovel. */
  choose(tool: string): void;
  begin(): void;
  clickTile(tile: TilePosition): void;
  clickSun(id: number): void;
  togglePause(): void;
  toggleSpeed(): void;
  newGame(): void;
  save(): void;
  load(text: string): void;
  openSettings(text: string): void;
}
