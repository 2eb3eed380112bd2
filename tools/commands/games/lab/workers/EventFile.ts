import { inject, injectable } from 'inversify';
import { closeSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import type { Setup } from '../../../../../src/model/core/Setup.js';
import { SIMULATION_MESSAGES, type SimulationMessages } from '../reports/SimulationMessages.js';
import { Disk } from '../../../../../src/storage/core/Disk.js';
import { writeFully } from '../../../../../src/storage/core/writeFully.js';

const LABELS = { format: 'pookemon-events', version: 1 };

/** How every file of events begins. */
const MARK = `{"format":"${LABELS.format}"`;

/** The file of `--events`, written as the games finish. Until it is opened, it writes nothing. */
@injectable()
export class EventFile {
  private file: Readonly<{ path: string; handle: number }> | null = null;

  public constructor(
    @inject(Disk) private readonly disk: Disk,
    @inject(SIMULATION_MESSAGES) private readonly messages: SimulationMessages,
  ) {}

  public get isOpen(): boolean {
    return this.file !== null;
  }

  /** It only replaces another file of events. */
  public open(path: string): void {
    if (!this.disk.attempt(path, () => this.isReplaceable(path)))
      throw this.disk.fault(path, this.messages.notAnEventFile);
    this.disk.attempt(path, () => mkdirSync(dirname(path), { recursive: true }));
    this.file = { path, handle: this.disk.attempt(path, () => openSync(path, 'w')) };
  }

  public writeHeading(game: string, setup: Setup<GameTypes>, players: readonly string[]): void {
    this.write(`${JSON.stringify({ ...LABELS, game, players, ...setup })}\n`);
  }

  public write(lines: string): void {
    if (this.file === null) return;
    const { path, handle } = this.file;
    this.disk.attempt(path, () => {
      writeFully(handle, lines);
    });
  }

  public close(): void {
    if (this.file !== null) closeSync(this.file.handle);
    this.file = null;
  }

  /** A pipe has nothing to lose. */
  private isReplaceable(path: string): boolean {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isBlockDevice()) return false;
    return !stats?.isFile() || stats.size === 0 || this.disk.readBeginning(path).startsWith(MARK);
  }
}
