import { grid, SCREEN_WIDTH, width } from '../../../core/text/layout.js';

/** Cells in as many columns as the widest one allows. */
export function inColumns(cells: readonly string[]): string[] {
  const widest = cells.reduce((most, cell) => Math.max(most, width(cell)), 0);
  return grid(cells, Math.max(1, Math.floor(SCREEN_WIDTH / (widest + 1))));
}
