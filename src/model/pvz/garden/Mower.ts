import { GameObject } from '../engine/GameObject.js';
import { MOWER_X, SIGHT_X, TICKS_PER_SECOND, ZOMBIE_HALF_WIDTH } from '../figures.js';
import type { MowerMemento } from '../mementos.js';
import type { GameManager } from './GameManager.js';
import type { Zombie } from './Zombie.js';

const TILES_A_SECOND = 4.2;

/**
 * The last defence of a row.
 *
 * @pattern UpdateMethod ConcreteEntity
 * Waits for a zombie to touch it, then crosses the row once and kills all that it meets.
 */
export class Mower extends GameObject {
  private running: boolean = false;

  public constructor(
    id: number,
    public readonly row: number,
    protected readonly game: GameManager,
  ) {
    super(id, MOWER_X, row + 0.5);
  }

  public get name(): string {
    return 'mower';
  }

  public get isRunning(): boolean {
    return this.running;
  }

  public onAdd(): void {
    this.game.mowers.add(this);
  }

  public update(): void {
    const victims = this.findVictims(this.x - 1, this.x + ZOMBIE_HALF_WIDTH);
    if (!this.running) {
      if (victims.length === 0) return;
      this.running = true;
      this.game.announce({ kind: 'mower-started', row: this.row });
    }
    for (const zombie of victims) zombie.kill('mown');
    this.moveTo(this.x + this.speed() / TICKS_PER_SECOND, this.y);
    if (this.x > SIGHT_X) this.destroy();
  }

  public save(): MowerMemento {
    const { id, row, x, isRunning } = this;
    return { id, row, x, isRunning };
  }

  public restore(memento: MowerMemento): this {
    this.moveTo(memento.x, this.y);
    this.running = memento.isRunning;
    return this;
  }

  protected findVictims(fromX: number, toX: number): Zombie[] {
    return this.game.horde.between(this.row, fromX, toX);
  }

  protected speed(): number {
    return TILES_A_SECOND;
  }

  protected onDestroy(): void {
    this.game.mowers.remove(this);
  }
}
