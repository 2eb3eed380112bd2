import { seconds } from '../figures.js';
import type { LevelMemento } from '../mementos.js';
import type { GameManager } from './GameManager.js';
import { WaveMaker } from './WaveMaker.js';

const WAVES_PER_FLAG = 10;

/** In seconds. */
const GAP = { min: 25, max: 31, beforeHuge: 45 } as const;
const WARNING = seconds(7.5);

/** Every `period`, if the latest wave is `after` old and down to a share of its health, the next comes within `delay`. */
const EARLY_CALL = {
  period: 10,
  after: seconds(4),
  delay: seconds(2),
  minShare: 0.5,
  maxShare: 0.65,
} as const;

/** Decides when each wave comes. */
export class LevelManager {
  /** @composition */
  protected readonly maker: WaveMaker = new WaveMaker(this.game);
  private expected: readonly string[] = [];
  private wavesSent: number = 0;
  private latestWaveAt: number = 0;
  private nextWaveAt: number = 0;
  private callHealth: number = -1;

  public constructor(protected readonly game: GameManager) {}

  /** The kinds of zombie of this level. */
  public get roster(): readonly string[] {
    return this.expected;
  }

  /** How many waves have come, out of `waves`. */
  public get wave(): number {
    return this.wavesSent;
  }

  public get waves(): number {
    return this.game.settings.waves;
  }

  public get waveAt(): number {
    return this.latestWaveAt;
  }

  public get isHugeWaveAnnounced(): boolean {
    return this.isHuge(this.wave + 1) && this.game.now >= this.nextWaveAt - WARNING;
  }

  /** No zombie is left to come. */
  public get isExhausted(): boolean {
    return this.wave >= this.waves;
  }

  public reset(): void {
    this.wavesSent = 0;
    this.nextWaveAt = seconds(this.game.settings.firstWaveDelay);
  }

  public expect(roster: readonly string[]): void {
    this.expected = roster;
  }

  public update(): void {
    const { now } = this.game;
    if (this.wave >= this.waves) return;
    if (now >= this.nextWaveAt) this.sendWave();
    else if (now % EARLY_CALL.period === 0) this.callEarly();
    if (now === this.nextWaveAt - WARNING && this.isHugeWaveAnnounced)
      this.game.announce({ kind: 'huge-wave-announced' });
  }

  public save(): LevelMemento {
    const { roster, wave, waveAt, nextWaveAt, callHealth } = this;
    return { roster, wave, waveAt, nextWaveAt, callHealth };
  }

  public restore(memento: LevelMemento): void {
    this.expected = memento.roster;
    this.wavesSent = memento.wave;
    this.latestWaveAt = memento.waveAt;
    this.nextWaveAt = memento.nextWaveAt;
    this.callHealth = memento.callHealth;
  }

  /** Every tenth wave is huge, and so is the last. */
  protected isHuge(wave: number): boolean {
    return wave <= this.waves && (wave % WAVES_PER_FLAG === 0 || wave === this.waves);
  }

  protected sendWave(): void {
    const { now, dice, settings } = this.game;
    const wave = ++this.wavesSent;
    this.latestWaveAt = now;
    this.game.announce({ kind: 'wave-started', wave, waves: this.waves, isHuge: this.isHuge(wave) });
    this.maker.send(wave, this.isHuge(wave), wave === this.waves);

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
    const latest = this.game.horde.attackers.filter((zombie) => zombie.wave === this.wave);
    return latest.reduce((sum, zombie) => sum + zombie.body.toughness, 0);
  }
}
