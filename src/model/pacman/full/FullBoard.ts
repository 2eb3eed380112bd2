import type { Random } from '../../core/Random.js';
import { BoardState } from '../board/BoardState.js';
import { ArcadeBoard } from '../bonus/ArcadeBoard.js';
import { Elroy } from '../bonus/Elroy.js';
import type { Ghost } from '../chase/Ghost.js';
import { GHOST_TYPES, GhostType } from '../chase/GhostType.js';
import { ArcadeGhost } from '../ghosts/ArcadeGhost.js';
import { Clyde } from '../ghosts/Clyde.js';
import type { Counter } from '../ghosts/Counter.js';
import { Inky } from '../ghosts/Inky.js';
import { Pinky } from '../ghosts/Pinky.js';
import type { Timetable } from '../levels/Timetable.js';
import { isSameTile } from '../maze/geometry.js';
import { GridMaze } from '../maze/GridMaze.js';
import { ghostSnapshot, pacManSnapshot, restoreGhost, restorePacMan } from './actorSnapshots.js';
import type { Layout } from './maze/Layout.js';
import { MazeFace } from './maze/MazeFace.js';
import type { Conditions } from './PacManSettings.js';
import type { BoardSnapshot, HouseSnapshot, Snapshot } from './Snapshot.js';

const PERSONALITIES = { pinky: Pinky, inky: Inky, clyde: Clyde } as const;

export function byGhost<Value>(valueOf: (type: GhostType) => Value): Record<GhostType, Value> {
  const { Blinky: blinky, Pinky: pinky, Inky: inky, Clyde: clyde } = GhostType;
  return { blinky: valueOf(blinky), pinky: valueOf(pinky), inky: valueOf(inky), clyde: valueOf(clyde) };
}

/** The board of step 4, with the options of the full game, and which can be put into a snapshot and back. */
export class FullBoard extends ArcadeBoard {
  public levelsCleared = 0;
  /** Whether the latest frame brought Pac-Man into another tile: a strategy is asked then. */
  public hasEnteredTile = false;

  public constructor(
    public readonly layout: Layout,
    types: readonly GhostType[],
    conditions: Conditions,
    private readonly random: Random,
  ) {
    super(layout.gameType, random);
    if (conditions.isCornering) this.enableCornering();
    if (conditions.freezeTimetable) this.disableStateTime();
    this.setExtraLifeScore(conditions.extraLifeScore);
    for (const type of GHOST_TYPES.filter((other) => types.includes(other))) {
      this.addGhost((house) =>
        type === GhostType.Blinky
          ? new Elroy(this, house)
          : new ArcadeGhost(this, house, new PERSONALITIES[type]()),
      );
    }
    this.initialize();
  }

  public getTimetable(): Timetable {
    return this.timetable;
  }

  public getNoDotTimer(): Counter {
    return this.noDotTimer;
  }

  public getCatcher(): Ghost | undefined {
    return this.capture.getCatcher();
  }

  public giveUp(): void {
    this.state = BoardState.GameOver;
  }

  public override startActors(): void {
    super.startActors();
    this.hasEnteredTile = false;
  }

  public override nextFrame(): void {
    const before = this.pacMan.getCurrentTile();
    super.nextFrame();
    this.hasEnteredTile = !isSameTile(before, this.pacMan.getCurrentTile());
    if (this.state === BoardState.LevelOver) this.levelsCleared++;
  }

  public snapshot(): BoardSnapshot {
    return {
      maze: this.layout.rows,
      tiles: new MazeFace(this.maze).rows(),
      level: this.getLevel(),
      levelsCleared: this.levelsCleared,
      frames: this.frames,
      score: this.getScore(),
      spareLives: this.getNumberOfLives(),
      hasWonExtraLife: this.getExtraLifeScore() === Infinity,
      pacMan: pacManSnapshot(this.pacMan, this.hasEnteredTile),
      ghosts: this.getGhosts().map(ghostSnapshot),
      house: {
        dotCounters: byGhost((type) => this.house.getDotCounter(type).getValue()),
        globalCounter: this.house.getGlobalCounter()?.getValue() ?? null,
        noDotTimer: this.noDotTimer.getValue(),
        isElroySuspended: this.elroyRule.isSuspended(),
      },
      timetable: this.timetable.elapsed.getValue(),
      fright: { framesLeft: this.getFrightFramesLeft(), ghostsEaten: this.feast.ghostsEaten.getValue() },
      bonus: this.fruit.getStopTime(),
      random: this.random.state(),
    };
  }

  /** For a new board, which has the layout, the ghosts and the chance of that snapshot. */
  public restore(saved: Snapshot): void {
    this.setLevel(saved.level);
    this.startActors();
    this.state = saved.phase;
    this.maze = new GridMaze(saved.tiles);
    this.frames = saved.frames;
    this.levelsCleared = saved.levelsCleared;
    this.hasEnteredTile = saved.pacMan.hasEnteredTile;
    this.score['points'] = saved.score;
    this.setNumberOfLives(saved.spareLives);
    if (saved.hasWonExtraLife) this.setExtraLifeScore(Infinity);
    restorePacMan(this.pacMan, saved.pacMan);
    for (const savedGhost of saved.ghosts) {
      const ghost = this.getGhost(savedGhost.type);
      if (ghost !== undefined) restoreGhost(ghost, savedGhost);
    }
    this.restoreHouse(saved.house);
    this.timetable.elapsed.reset(saved.timetable);
    this.fright['framesLeft'] = saved.fright.framesLeft;
    this.feast.ghostsEaten.reset(saved.fright.ghostsEaten);
    this.fruit.setStopTime(saved.bonus);
    this.pace.start();
  }

  private restoreHouse(saved: HouseSnapshot): void {
    for (const type of GHOST_TYPES) this.house.getDotCounter(type).reset(saved.dotCounters[type]);
    if (saved.globalCounter !== null) {
      this.house.useGlobalCounter();
      this.house.getGlobalCounter()?.reset(saved.globalCounter);
    }
    this.noDotTimer.reset(saved.noDotTimer);
    if (saved.isElroySuspended) this.elroyRule.suspend();
  }
}
