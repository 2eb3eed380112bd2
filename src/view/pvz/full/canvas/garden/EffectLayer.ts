import type { PvzEvent } from '../../../../../model/pvz/full/PvzEvent.js';
import type { Soil } from '../../../../../model/pvz/full/readonly/ReadonlyTerrain.js';
import type { Visual } from '../engine/Visual.js';
import { effectsOf, type VisualEffect } from './effects.js';

/** The explosions, splashes and falls that are under way. */
export class EffectLayer {
  private running: Readonly<{ effect: VisualEffect; since: number }>[] = [];
  private time = 0;

  public note(event: PvzEvent, rows: readonly Soil[]): void {
    for (const effect of effectsOf(event, rows)) this.running.push({ effect, since: this.time });
  }

  /** `time` is in seconds of the game, so the effects follow its speed and its pauses. */
  public visualsAt(time: number): Visual[] {
    this.time = time;
    this.running = this.running.filter(({ effect, since }) => time - since < effect.seconds);
    return this.running.map(({ effect, since }) => effect.at((time - since) / effect.seconds));
  }
}
