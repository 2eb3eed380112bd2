import type { Subject } from '../../patterns/observer/Subject.js';
import { Random } from '../core/Random.js';
import { CorneringPacMan } from './actors/CorneringPacMan.js';
import { PacMan } from './actors/PacMan.js';
import type { BoardEvent } from './BoardEvent.js';
import { Bonus } from './Bonus.js';
import { Fright } from './clocks/Fright.js';
import { Timetable } from './clocks/Timetable.js';
import type { Ghost } from './ghosts/Ghost.js';
import type { GhostBoard } from './ghosts/GhostBoard.js';
import { GhostHouse } from './house/GhostHouse.js';
import { Level } from './levels/Level.js';
import { isSameTile, type TilePosition } from './maze/geometry.js';
import type { Layout } from './maze/Layout.js';
import { Maze } from './maze/Maze.js';
import type { Conditions } from './PacManSettings.js';
import type { ReadonlyBoard } from './ReadonlyBoard.js';
import { Scoreboard } from './Scoreboard.js';

/** `stopTime` is the frames for which Pac-Man stands still after eating. */
const SMALL_DOT = { kind: 'eat-small-dot', value: 10, stopTime: 1 } as const;
const BIG_DOT = { kind: 'eat-big-dot', value: 50, stopTime: 3 } as const;

/** All that is on the board. It knows the order of things within a frame, and leaves each rule to one of its parts. */
export class Board implements ReadonlyBoard, GhostBoard {
  /** @composition */
  public maze: Maze;
  public level: Level = new Level(1);
  public levelsCleared: number = 0;
  public frames: number = 0;
  public random: Random = Random.fromSeed(0);
  /** @composition */
  public readonly pacMan: PacMan;
  /** @composition */
  public readonly ghosts: readonly Ghost[];
  /** @composition */
  public readonly house: GhostHouse;
  /** @composition */
  public readonly timetable: Timetable;
  /** @composition */
  public readonly fright: Fright;
  /** @composition */
  public readonly bonus: Bonus = new Bonus(this);
  /** @composition */
  public readonly scoreboard: Scoreboard;

  public constructor(
    public readonly layout: Layout,
    public readonly conditions: Conditions,
    /** The board announces what happens here, and never learns who listens. */
    public readonly events: Subject<BoardEvent>,
    ghostsOf: (board: GhostBoard) => Ghost[],
  ) {
    this.maze = new Maze(layout.rows);
    this.pacMan = conditions.isCornering ? new CorneringPacMan(this) : new PacMan(this);
    this.ghosts = ghostsOf(this);
    this.house = new GhostHouse(this.ghosts);
    this.timetable = new Timetable(this, this.ghosts);
    this.fright = new Fright(this, this.ghosts);
    this.scoreboard = new Scoreboard(conditions.extraLifeScore, events);
    this.house.startLevel(this.level);
    this.startActors();
  }

  public get isFrightOn(): boolean {
    return this.fright.framesLeft > 0;
  }

  public initializeNewLevel(): void {
    this.level = new Level(this.level.number + 1);
    this.maze = new Maze(this.layout.rows);
    this.house.startLevel(this.level);
    this.startActors();
  }

  public initializeNewLife(): void {
    this.scoreboard.spareLives--;
    this.house.startNewLife();
    this.startActors();
  }

  /** Returns the ghost that has caught Pac-Man, if one has. */
  public nextFrame(): Ghost | undefined {
    this.frames++;
    this.pacMan.nextFrame();
    for (const ghost of this.ghosts) ghost.nextFrame();
    this.house.countFrame();
    this.bonus.nextFrame();

    const tile = this.pacMan.tile;
    this.eatDot(tile);
    this.eatBonus(tile);
    this.eatGhosts(tile);
    const catcher = this.ghostsOn(tile).find((ghost) => ghost.isDangerous);

    this.runClocks();
    this.house.releaseGhosts();
    this.scoreboard.grantExtraLifeIfDue(tile);
    return catcher;
  }

  private startActors(): void {
    this.pacMan.start();
    for (const ghost of this.ghosts) ghost.start();
    this.timetable.elapsed = 0;
    this.fright.cancel();
    this.bonus.framesLeft = 0;
  }

  private eatDot(tile: TilePosition): void {
    const found = this.maze.tileAt(tile);
    if (!found.hasDot) return;
    const dot = found.hasBigDot ? BIG_DOT : SMALL_DOT;
    this.maze.setTile(tile, found.clearDot());
    this.scoreboard.add({ kind: dot.kind, tile, value: dot.value });
    this.pacMan.stopTime = dot.stopTime;
    this.house.countDot();
    this.bonus.appearIfDue();
    if (found.hasBigDot) this.fright.start();
  }

  private eatBonus(tile: TilePosition): void {
    if (!this.bonus.isOn(tile)) return;
    const value = this.bonus.eat();
    this.scoreboard.add({ kind: 'eat-bonus', tile, value, bonus: this.bonus.type });
  }

  private eatGhosts(tile: TilePosition): void {
    for (const ghost of this.ghostsOn(tile)) {
      if (!ghost.isEdible) continue;
      const value = this.fright.eat(ghost);
      this.scoreboard.add({ kind: 'eat-ghost', tile, value, ghost: ghost.type });
    }
  }

  /** To collide is to share a tile, so two actors that swap tiles pass through each other. */
  private ghostsOn(tile: TilePosition): Ghost[] {
    return this.ghosts.filter((ghost) => isSameTile(ghost.tile, tile));
  }

  /** The timetable stands still during a fright. */
  private runClocks(): void {
    if (this.isFrightOn) this.fright.nextFrame();
    else if (!this.conditions.freezeTimetable) this.timetable.nextFrame();
  }
}
