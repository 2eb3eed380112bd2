import type { ReadonlyGhost } from '../../../../model/pacman/full/faces/ReadonlyGhost.js';
import type { Layout } from '../../../../model/pacman/full/maze/Layout.js';
import { COMPASS, type Direction, DIRECTIONS } from '../../../../model/pacman/maze/Direction.js';
import {
  centreOf,
  type Point,
  TILE_CENTRE,
  TILE_SIZE,
  tileOf,
  type TilePosition,
} from '../../../../model/pacman/maze/geometry.js';
import { Tile } from '../../../../model/pacman/maze/Tile.js';
import { GHOST_COLOURS } from '../../ghostColours.js';
import type { Banner } from '../screen/bannerOf.js';
import { type Frame, hasWhiteWalls, isWhite, Screen, showsEnergizers, showsGhosts } from '../screen/Frame.js';
import { isClearOfWalls } from '../screen/isClearOfWalls.js';
import { COLOURS, GHOST_NAMES } from '../screen/palette.js';
import { playedRows } from '../screen/playedRows.js';
import { type Character, characters } from './CharacterScreen.js';

/** By the sides on which a wall's line goes on: up counts 1, left 2, down 4 and right 8. */
const LINES = '▪│─╯││╮┤─╰─┴╭├┬┼';

/** The mouth opens towards where he is going. */
const MOUTHS: Readonly<Record<Direction, string>> = { up: 'V', left: '>', down: 'Λ', right: '<' };

/** The page's blue is too dark to read as a thin line in a terminal. */
const BLUE = '#5f5fff';

/** Draws one maze in characters, two to a tile. No two things differ by their colour alone. */
export class TextMaze {
  /** By row: two characters for each tile, which are blank where there is no line. */
  private readonly walls: readonly string[];

  public constructor(public readonly layout: Layout) {
    this.walls = layout.rows.map((signs, row) =>
      Array.from(signs, (_, column) => this.wallAt({ row, column })).join(''),
    );
  }

  /** A maze that has more than `maxRows` scrolls, to keep Pac-Man in the middle. */
  public draw(frame: Frame, banner: Banner | null, maxRows: number): Character[][] {
    const { layout } = this;
    const { maze, pacMan, ghosts, bonus, frames } = frame.game.board;
    const lines = this.walls.map((walls) => characters(walls, hasWhiteWalls(frame) ? COLOURS.text : BLUE));
    const put = (place: Point, signs: readonly Character[]): void => {
      const line = lines[tileOf(place).row] ?? [];
      const first = Math.round((2 * (place.x - TILE_CENTRE)) / TILE_SIZE - (signs.length - 1) / 2);
      signs.forEach((sign, index) => first + index >= 0 && line.splice(first + index, 1, sign));
    };

    for (const position of maze.positionsOf((tile) => tile.hasDot)) {
      const sign = maze.tileAt(position).hasBigDot ? (showsEnergizers(frame) ? '●' : '○') : '·';
      put(centreOf(position), characters(sign, COLOURS.dot));
    }
    if (bonus.isActive) put(layout.bonusPoint, characters('%', COLOURS.alarm));
    const isChewing = frame.screen === Screen.Playing && !pacMan.isBlocked && frames % 16 < 6;
    const mouth = frame.screen === Screen.Dying ? '*' : isChewing ? 'O' : MOUTHS[pacMan.direction];
    put(pacMan, characters(`(${mouth})`, COLOURS.pacMan, true));
    for (const ghost of showsGhosts(frame) ? ghosts.toReversed() : [])
      put(ghost, this.ghostSigns(ghost, frame));
    if (banner !== null && this.hasRoomFor(banner))
      put(layout.bonusPoint, characters(banner.text.toUpperCase(), banner.colour));

    const { first, count } = playedRows(layout);
    const shown = Math.min(count, maxRows);
    const top = Math.min(Math.max(pacMan.tile.row - Math.floor(shown / 2), first), first + count - shown);
    return lines.slice(top, top + shown).map((line) => line.slice(0, 2 * maze.width));
  }

  /** A banner stands under the house, if it hides no wall there. */
  public hasRoomFor({ text }: Banner): boolean {
    const { house, maze, bonusPoint } = this.layout;
    return house !== null && isClearOfWalls(maze, bonusPoint, ((text.length - 1) * TILE_SIZE) / 2);
  }

  private ghostSigns(ghost: ReadonlyGhost, frame: Frame): Character[] {
    const initial = GHOST_NAMES[ghost.type].charAt(0);
    if (ghost.isDangerous) return characters(`[${initial}]`, GHOST_COLOURS[ghost.type], true);
    if (!ghost.isEdible) return characters('°°', COLOURS.text);
    const [sides, colour] = isWhite(ghost, frame) ? ['!', COLOURS.text] : ['~', BLUE];
    return characters(sides + initial.toLowerCase() + sides, colour, true);
  }

  private wallAt(position: TilePosition): string {
    const tile = this.layout.maze.tileAt(position);
    if (tile === Tile.DOOR) return '╌╌';
    if (tile !== Tile.WALL) return '  ';
    const sides = DIRECTIONS.reduce(
      (sum, direction, index) => sum + (this.goesOn(position, direction) ? 2 ** index : 0),
      0,
    );
    if (sides === 0 && this.layout.maze.exits(position).length === 0) return '  ';
    return LINES.charAt(sides) + (sides >= 8 ? '─' : ' ');
  }

  /** A wall's line goes on to the next wall if a corridor runs along either of the two. */
  private goesOn({ row, column }: TilePosition, direction: Direction): boolean {
    const { maze } = this.layout;
    const { dx, dy } = COMPASS[direction];
    const at = (forward: number, side: number): Tile =>
      maze.tileAt({ row: row + forward * dy + side * dx, column: column + forward * dx + side * dy });
    const isWall = at(1, 0) === Tile.WALL || at(1, 0) === Tile.DOOR;
    return isWall && [at(0, -1), at(0, 1), at(1, -1), at(1, 1)].some((tile) => !tile.isWall);
  }
}
