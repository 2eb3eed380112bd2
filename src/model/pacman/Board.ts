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
import type { BoardSnapshot } from './Snapshot.js';

const SMALL_DOT = { kind: 'eat-small-dot', value: 10, stopTime: 1 } as const;
const BIG_DOT = { kind: 'eat-big-dot', value: 50, stopTime: 3 } as const;

/** All that is on the board. It knows the order of things within a frame, and leaves each rule to one of its parts. */
export class Board implements ReadonlyBoard, GhostBoard {
  /** @composition */
  public maze: Maze;
  public level: Level = new Level(1);
  public levelsCleared = 0;
  public frames = 0;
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

    const { tile } = this.pacMan;
    this.eatDot(tile);
    if (this.bonus.isOn(tile))
      this.scoreboard.add({ kind: 'eat-bonus', tile, value: this.bonus.eat(), bonus: this.bonus.type });
    const catcher = this.settleCollisions(tile);

    if (this.isFrightOn) this.fright.nextFrame();
    else if (!this.conditions.freezeTimetable) this.timetable.nextFrame();
    this.house.releaseGhosts();
    this.scoreboard.grantExtraLifeIfDue(tile);
    return catcher;
  }

  public snapshot(): BoardSnapshot {
    return {
      maze: this.layout.rows,
      tiles: this.maze.rows(),
      level: this.level.number,
      levelsCleared: this.levelsCleared,
      frames: this.frames,
      ...this.scoreboard.snapshot(),
      pacMan: this.pacMan.snapshot(),
      ghosts: this.ghosts.map((ghost) => ghost.snapshot()),
      house: this.house.snapshot(),
      timetable: this.timetable.elapsed,
      fright: this.fright.snapshot(),
      bonus: this.bonus.framesLeft,
      random: this.random.state(),
    };
  }

  /** The snapshot is one of a board with this layout and these ghosts. */
  public restore(snapshot: BoardSnapshot): void {
    this.maze = new Maze(snapshot.tiles);
    this.level = new Level(snapshot.level);
    this.levelsCleared = snapshot.levelsCleared;
    this.frames = snapshot.frames;
    this.scoreboard.restore(snapshot);
    this.pacMan.restore(snapshot.pacMan);
    for (const saved of snapshot.ghosts) this.ghosts.find(({ type }) => type === saved.type)?.restore(saved);
    this.house.startLevel(this.level);
    this.house.restore(snapshot.house);
    this.timetable.elapsed = snapshot.timetable;
    this.fright.restore(snapshot.fright);
    this.bonus.framesLeft = snapshot.bonus;
    this.random = new Random(snapshot.random);
  }

  private startActors(): void {
    for (const actor of [this.pacMan, ...this.ghosts]) actor.start();
    this.timetable.elapsed = 0;
    this.fright.cancel();
    this.bonus.framesLeft = 0;
  }

  private eatDot(tile: TilePosition): void {
    const found = this.maze.tileAt(tile);
    if (!found.hasDot) return;
    const { kind, value, stopTime } = found.hasBigDot ? BIG_DOT : SMALL_DOT;
    this.maze.setTile(tile, found.clearDot());
    this.scoreboard.add({ kind, tile, value });
    this.pacMan.stopTime = stopTime;
    this.house.countDot();
    this.bonus.appearIfDue();
    if (found.hasBigDot) this.fright.start();
  }

  /** To collide is to share a tile, so two actors that swap tiles pass through each other. */
  private settleCollisions(tile: TilePosition): Ghost | undefined {
    const met = this.ghosts.filter((ghost) => isSameTile(ghost.tile, tile));
    for (const ghost of met) {
      if (ghost.isEdible)
        this.scoreboard.add({ kind: 'eat-ghost', tile, value: this.fright.eat(ghost), ghost: ghost.type });
    }
    return met.find((ghost) => ghost.isDangerous);
  }
}
