import { inject, injectable } from 'inversify';
import { spelledName } from '../../controller/core/words/spelling.js';
import { faultOfMaze, type MazeFileFault } from '../../model/pacman/full/maze/faultOfMaze.js';
import { readMaze } from '../../model/pacman/full/maze/readMaze.js';
import { faultOfGrid } from '../../model/pacman/maze/MazeFault.js';
import { CLASSIC_MAZE, TEST_MAZE } from '../../model/pacman/maze/mazes.js';
import { tell } from '../../view/core/text/tell.js';
import { Disk } from '../core/Disk.js';
import { MAX_COUNT } from '../core/FileFormats.js';
import type { OptionFileReader } from '../core/OptionFileReader.js';
import { type Schema, Schemas } from '../core/Schemas.js';
import { MAZE_MESSAGES, type MazeMessages } from './MazeMessages.js';
import * as v from 'valibot';

const SUPPLIED = { classic: CLASSIC_MAZE, test: TEST_MAZE } as const;
const SUPPLIED_NAMES = ['classic', 'test'] as const;

type Rows = readonly string[];

/** Mazes in files. However one is given, it becomes its rows, so that a save never needs the maze's file again. */
@injectable()
export class MazeFormat implements OptionFileReader {
  public constructor(
    @inject(Schemas) private readonly is: Schemas,
    @inject(Disk) private readonly disk: Disk,
    @inject(MAZE_MESSAGES) private readonly messages: MazeMessages,
  ) {}

  /** A maze that can be played from its start. */
  public rows(): Schema<Rows> {
    return this.checkedBy(faultOfMaze);
  }

  /** The same in mid-game, when it may have no dot left. */
  public tiles(): Schema<Rows> {
    return this.checkedBy(faultOfGrid);
  }

  /** Rows, or the name of a supplied maze. */
  public setting(): Schema<Rows> {
    const named = v.pipe(
      this.is.name(SUPPLIED_NAMES),
      v.transform((name) => SUPPLIED[name]),
    );
    return v.union([named, this.rows()], this.messages.notAMaze);
  }

  /** What `--maze` names: a supplied maze, or else a file. */
  public read(name: string): Rows {
    const supplied = spelledName(name, SUPPLIED_NAMES);
    if (supplied !== undefined) return SUPPLIED[supplied];
    const rowsOrFault = readMaze(this.disk.read(name));
    if (Array.isArray(rowsOrFault)) return rowsOrFault;
    throw this.disk.fault(name, this.describe(rowsOrFault));
  }

  private checkedBy(faultOf: (rows: Rows) => MazeFileFault | null): Schema<Rows> {
    return this.is.checked(this.is.list(this.is.text(), 0, MAX_COUNT), (rows) => {
      const fault = faultOf(rows);
      return fault && this.describe(fault);
    });
  }

  private describe(fault: MazeFileFault): string {
    return this.messages.atLine(fault.line, tell(this.messages.faults, fault, undefined));
  }
}
