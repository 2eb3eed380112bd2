import { seconds } from '../../figures.js';
import { LevelManager } from '../../garden/LevelManager.js';
import type { ZombieName } from '../names.js';
import type { WaveProgress } from '../readonly/WaveProgress.js';
import type { LevelSnapshot } from '../Snapshot.js';
import type { FullGameManager } from './FullGameManager.js';
import { FullWaveMaker } from './FullWaveMaker.js';

const AMBUSH_DELAY = seconds(2);

/** The last wave is followed by the terrain's ambush. */
export class FullLevelManager extends LevelManager implements WaveProgress {
  protected override readonly maker: FullWaveMaker = new FullWaveMaker(this.game);
  private ambushAt: number | null = null;

  public constructor(protected override readonly game: FullGameManager) {
    super(game);
  }

  public override get roster(): readonly ZombieName[] {
    return super.roster.map((name) => this.game.almanac.zombies.get(name).name);
  }

  public get flags(): number[] {
    return Array.from({ length: this.waves }, (_, index) => index + 1).filter((wave) => this.isHuge(wave));
  }

  public override get isExhausted(): boolean {
    return super.isExhausted && this.ambushAt === null;
  }

  public override update(): void {
    if (this.ambushAt !== null && this.game.now >= this.ambushAt) {
      this.ambushAt = null;
      this.maker.springAmbush();
    }
    super.update();
  }

  public override save(): LevelSnapshot {
    return { ...super.save(), roster: this.roster, ambushAt: this.ambushAt };
  }

  public override restore(saved: LevelSnapshot): void {
    super.restore(saved);
    this.ambushAt = saved.ambushAt;
  }

  protected override sendWave(): void {
    super.sendWave();
    if (this.wave === this.waves) this.ambushAt = this.game.now + AMBUSH_DELAY;
  }
}
