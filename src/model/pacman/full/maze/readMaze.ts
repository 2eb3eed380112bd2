import { faultOfGrid } from '../../maze/MazeFault.js';
import { tileOfCode, withHouseAndOutside } from './courseFormat.js';
import { faultOfMaze, type MazeFileFault } from './faultOfMaze.js';

type Line = Readonly<{ number: number; text: string }>;

const SIZE_LINE = /^(\d+)\s+(\d+)$/;

/**
 * The rows of signs that the text of a maze file stands for, or its first fault. The text is either such rows,
 * or the course's format: a line with the width and the height, then a two-letter code for each tile.
 */
export function readMaze(text: string): string[] | MazeFileFault {
  const numbered = text.split(/\r\n|\r|\n/).map((line, index) => ({ number: index + 1, text: line.trim() }));
  const lines = numbered.filter((line) => line.text !== '');
  const texts = lines.map((line) => line.text);
  const [first, ...body] = lines;
  const size = SIZE_LINE.exec(first?.text ?? '');
  if (first === undefined || size === null) return checked(texts, lines, faultOfMaze);

  const width = Number(size[1]);
  const height = Number(size[2]);
  if (body.length !== height)
    return { kind: 'wrong-height', line: first.number, found: body.length, expected: height };
  const rows: string[] = [];
  for (const line of body) {
    const row = readCodes(line, width);
    if (typeof row !== 'string') return row;
    rows.push(row);
  }
  const grid = checked(rows, body, faultOfGrid);
  return Array.isArray(grid) ? checked(withHouseAndOutside(grid), body, faultOfMaze) : grid;
}

function readCodes({ number: line, text }: Line, width: number): string | MazeFileFault {
  const codes = text.split(/\s+/);
  const signs = codes.map((code) => tileOfCode(code)?.sign);
  const unknown = signs.indexOf(undefined);
  if (unknown !== -1) return { kind: 'unknown-sign', line, column: unknown + 1, sign: codes[unknown] ?? '' };
  return codes.length === width
    ? signs.join('')
    : { kind: 'wrong-width', line, found: codes.length, expected: width };
}

/** Blank lines are skipped, so a row's number is not always that of its line. */
function checked(
  rows: string[],
  lines: readonly Line[],
  faultOf: typeof faultOfMaze,
): string[] | MazeFileFault {
  const fault = faultOf(rows);
  return fault === null ? rows : { ...fault, line: lines[fault.line - 1]?.number ?? 1 };
}
