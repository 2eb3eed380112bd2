import { Tile } from './Tile.js';

export const MAZE_SIZE = { min: 3, max: 60 } as const;

/** What is wrong with a maze. Lines and columns count from 1. */
export type MazeFault = Readonly<
  { line: number } & (
    | { kind: 'wrong-size'; width: number; height: number }
    | { kind: 'wrong-width'; found: number; expected: number }
    | { kind: 'unknown-sign'; column: number; sign: string }
    | { kind: 'no-dot' }
    | { kind: 'bad-door'; column: number }
    | { kind: 'bad-house'; column: number }
  )
>;

export class BoardInitialisationError extends Error {
  public constructor(public readonly fault: MazeFault) {
    super(`Line ${fault.line}: ${fault.kind}`);
  }
}

/** The first reason why these rows are no grid of tiles, or `null`. */
export function faultOfGrid(rows: readonly string[]): MazeFault | null {
  const width = rows[0]?.length ?? 0;
  for (const [index, row] of rows.slice(0, MAZE_SIZE.max).entries()) {
    const line = index + 1;
    const sign = Array.from(row).find((other) => !Tile.isSign(other));
    if (sign !== undefined) return { kind: 'unknown-sign', line, column: row.indexOf(sign) + 1, sign };
    if (row.length !== width) return { kind: 'wrong-width', line, found: row.length, expected: width };
  }
  const fits = [width, rows.length].every((size) => size >= MAZE_SIZE.min && size <= MAZE_SIZE.max);
  return fits ? null : { kind: 'wrong-size', line: 1, width, height: rows.length };
}
