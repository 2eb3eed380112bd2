import type { ReadonlyGhost } from '../../../../model/pacman/full/faces/ReadonlyGhost.js';
import type { Layout } from '../../../../model/pacman/full/maze/Layout.js';
import type { Gain } from '../../../../model/pacman/full/PacManEvent.js';
import { Direction } from '../../../../model/pacman/maze/Direction.js';
import { centreOf, type Point, TILE_SIZE } from '../../../../model/pacman/maze/geometry.js';
import { Surface } from '../../../core/realtime/canvas/Surface.js';
import { GHOST_COLOURS } from '../../ghostColours.js';
import {
  type Frame,
  FREEZE_FRAMES,
  hasWhiteWalls,
  isWhite,
  Screen,
  showsEnergizers,
  showsGhosts,
} from '../screen/Frame.js';
import { COLOURS } from '../screen/palette.js';
import type { Sprites } from './Sprites.js';
import { Walls } from './Walls.js';

const SHRINKING_FRAMES = 85;
const BURST_FRAMES = 16;
const BONUS_POINTS_FRAMES = 120;

/** How wide Pac-Man's mouth is, frame by frame, as he chews. */
const CHEWING = [0, 0.08, 0.16, 0.24, 0.3, 0.24, 0.16, 0.08];

/** The middle of the pixel that an actor is on, moved half a pixel to lie midway between the walls. */
export function onScreen({ x, y }: Point): Point {
  return { x: x + 0.75, y: y + 1 };
}

/** Draws one maze and all that is in it. */
export class ArcadeMaze {
  /** @composition */
  private readonly walls: Walls = new Walls(this.layout.maze);

  /** The walls are drawn once for each size and colour, and then copied. */
  private backdrop: Readonly<{ key: string; picture: HTMLCanvasElement }> | null = null;
  private eatenGhost: Extract<Gain, { kind: 'eat-ghost' }> | null = null;
  private eatenBonus: { value: number; frame?: number } | null = null;

  public constructor(
    private readonly layout: Layout,
    private readonly sprites: Sprites,
  ) {}

  /** How far the line of a wall stands back from a corridor's tile. */
  public get wallGap(): number {
    return this.walls.style.gap;
  }

  /** The points of a ghost or a bonus are shown for a moment where it was. */
  public note(gain: Gain): void {
    if (gain.kind === 'eat-ghost') this.eatenGhost = gain;
    if (gain.kind === 'eat-bonus') this.eatenBonus = { value: gain.value };
  }

  public drawMaze(frame: Frame, scale: number): void {
    const { sprites, layout } = this;
    const { maze, bonus } = frame.game.board;
    const width = maze.width * TILE_SIZE;
    const height = maze.height * TILE_SIZE;
    const colour = hasWhiteWalls(frame) ? COLOURS.text : COLOURS.wall;
    const key = `${colour} ${scale}`;
    if (this.backdrop?.key !== key) {
      const picture = Surface.picture(width, height, scale, (pen) => {
        this.walls.draw(pen, colour);
      });
      this.backdrop = { key, picture };
    }
    sprites.pen.drawImage(this.backdrop.picture, 0, 0, width, height);

    for (const position of maze.positionsOf((tile) => tile.hasDot)) {
      const centre = onScreen(centreOf(position));
      if (!maze.tileAt(position).hasBigDot) sprites.dot(centre);
      else if (showsEnergizers(frame)) sprites.energizer(centre);
    }
    if (bonus.isActive && showsGhosts(frame)) sprites.fruit(onScreen(layout.bonusPoint), bonus.type);
    this.drawBonusPoints(frame);
  }

  public drawActors(frame: Frame): void {
    const { pacMan, ghosts } = frame.game.board;
    const eaten = frame.screen === Screen.GhostEaten ? this.eatenGhost : null;
    if (eaten === null) this.drawAt(pacMan, this.drawPacMan.bind(this, frame));
    for (const ghost of showsGhosts(frame) ? ghosts.toReversed() : [])
      if (ghost.type !== eaten?.ghost) this.drawAt(ghost, this.drawGhost.bind(this, frame, ghost));
    if (eaten !== null) this.sprites.points(onScreen(pacMan), eaten.value);
  }

  private drawAt(actor: Point, draw: (place: Point) => void): void {
    const { pen } = this.sprites;
    const { size } = this.walls.style;
    pen.save();
    pen.scale(size, size);
    for (const { x, y } of this.placesOf(actor)) draw({ x: x / size, y: y / size });
    pen.restore();
  }

  /** Whoever is halfway through a tunnel is seen at both of its ends. */
  private placesOf(actor: Point): Point[] {
    const { x, y } = onScreen(actor);
    const width = this.layout.maze.width * TILE_SIZE;
    const height = this.layout.maze.height * TILE_SIZE;
    const places = [{ x, y }];
    if (x < TILE_SIZE || x > width - TILE_SIZE) places.push({ x: x + (x < TILE_SIZE ? width : -width), y });
    if (y < TILE_SIZE || y > height - TILE_SIZE)
      places.push({ x, y: y + (y < TILE_SIZE ? height : -height) });
    return places;
  }

  private drawPacMan({ screen, age, game }: Frame, place: Point): void {
    const { pacMan, frames } = game.board;
    const dying = screen === Screen.Dying ? age - FREEZE_FRAMES : -1;
    if (screen === Screen.Intro || screen === Screen.GameOver || dying > SHRINKING_FRAMES + BURST_FRAMES)
      return;
    if (dying > SHRINKING_FRAMES) {
      this.sprites.burst(place, 4 + (dying - SHRINKING_FRAMES) / 5);
    } else if (dying >= 0) {
      this.sprites.pacMan(place, Direction.Up, dying / SHRINKING_FRAMES);
    } else {
      const isShut = screen === Screen.Ready || screen === Screen.LevelOver;
      const mouth = pacMan.isBlocked ? 0.2 : (CHEWING[frames % CHEWING.length] ?? 0);
      this.sprites.pacMan(place, pacMan.direction, isShut ? 0 : mouth);
    }
  }

  private drawGhost(frame: Frame, ghost: ReadonlyGhost, place: Point): void {
    const { frames } = frame.game.board;
    if (ghost.isEdible) this.sprites.scaredGhost(place, isWhite(ghost, frame), frames);
    else if (ghost.isDangerous) this.sprites.ghost(place, GHOST_COLOURS[ghost.type], ghost.direction, frames);
    else this.sprites.eyes(place, ghost.direction);
  }

  private drawBonusPoints({ game, screen }: Frame): void {
    if (this.eatenBonus === null) return;
    const age = game.board.frames - (this.eatenBonus.frame ??= game.board.frames);
    if (age < 0 || age > BONUS_POINTS_FRAMES || screen === Screen.Ready || screen === Screen.GameOver)
      this.eatenBonus = null;
    else this.sprites.points(onScreen(this.layout.bonusPoint), this.eatenBonus.value, COLOURS.door);
  }
}
