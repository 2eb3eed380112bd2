import { seconds, WAVES_PER_FLAG } from '../figures.js';
import type { ZombieName } from '../names.js';
import type { WaveProgress } from '../readonly/WaveProgress.js';
import type { GameManager } from './GameManager.js';
import { WaveMaker } from './WaveMaker.js';

/** In seconds. */
const GAP = { min: 25, max: 31, beforeHuge: 45 } as const;
const WARNING = seconds(7.5);
const AMBUSH_DELAY = seconds(2);

/** Once the latest wave is `after` old and down to a share of its health, the next comes within `delay`. */
const EARLY_CALL = { after: seconds(4), delay: seconds(2), minShare: 0.5, maxShare: 0.65 } as const;

/** Weighing a wave at every tick would cost more than all the rest of the tick. */
const WEIGHING_PERIOD = 10;

/** Decides when each wave comes. */
export class LevelManager implements WaveProgress {
  public roster: readonly ZombieName[] = [];
  public wave = 0;
  public waveAt = 0;
  private nextWaveAt: number = seconds(this.game.settings.firstWaveDelay);
  private callHealth = -1;
  private ambushAt: number | null = null;
  /** @composition */
  private readonly maker: WaveMaker = new WaveMaker(this.game);

  public constructor(private readonly game: GameManager) {}

  public get waves(): number {
    return this.game.settings.waves;
  }

  public get flags(): number[] {
    return Array.from({ length: this.waves }, (_, index) => index + 1).filter((wave) => this.isHuge(wave));
  }

  public get isHugeWaveAnnounced(): boolean {
    return this.isHuge(this.wave + 1) && this.game.now >= this.nextWaveAt - WARNING;
  }

  /** No zombie is left to come. */
  public get isExhausted(): boolean {
    return this.wave >= this.waves && this.ambushAt === null;
  }

  public update(): void {
    const { now } = this.game;
    if (this.ambushAt !== null && now >= this.ambushAt) {
      this.ambushAt = null;
      this.maker.springAmbush();
    }
    if (this.wave >= this.waves) return;
    if (now >= this.nextWaveAt) this.sendWave();
    else if (now % WEIGHING_PERIOD === 0) this.callEarly();
    if (now === this.nextWaveAt - WARNING && this.isHugeWaveAnnounced)
      this.game.announce({ kind: 'huge-wave-announced' });
  }

  /** Every tenth wave is huge, and so is the last. */
  private isHuge(wave: number): boolean {
    return wave <= this.waves && (wave % WAVES_PER_FLAG === 0 || wave === this.waves);
  }

  private sendWave(): void {
    const { now, dice, settings } = this.game;
    const { waves } = this;
    const wave = ++this.wave;
    this.waveAt = now;
    this.game.announce({ kind: 'wave-started', wave, waves, isHuge: this.isHuge(wave) });
    this.maker.send(wave, this.isHuge(wave), wave === waves);
    if (wave === waves) this.ambushAt = now + AMBUSH_DELAY;

    // Only wiping a wave out brings a huge one forward.
    const isHugeNext = this.isHuge(wave + 1);
    const gap = isHugeNext ? seconds(GAP.beforeHuge) : dice.ticks(GAP.min, GAP.max);
    const share = isHugeNext ? 0 : dice.decimal(EARLY_CALL.minShare, EARLY_CALL.maxShare);
    this.nextWaveAt = this.arrivalAfter(Math.round((gap * 100) / settings.waveRate));
    this.callHealth = Math.floor(share * this.healthOfLatestWave());
  }

  private callEarly(): void {
    if (this.wave === 0 || this.game.now < this.waveAt + EARLY_CALL.after) return;
    if (this.healthOfLatestWave() > this.callHealth) return;
    this.nextWaveAt = Math.min(this.nextWaveAt, this.arrivalAfter(EARLY_CALL.delay));
  }

  private arrivalAfter(gap: number): number {
    return this.game.now + gap + (this.isHuge(this.wave + 1) ? WARNING : 0);
  }

  private healthOfLatestWave(): number {
    return this.game.horde.all.reduce(
      (sum, { wave, isHypnotised, body }) =>
        wave === this.wave && !isHypnotised ? sum + body.toughness : sum,
      0,
    );
  }
}
