import { inject, injectable } from 'inversify';
import type { PvzEvent } from '../../../../model/pvz/full/PvzEvent.js';
import type { Observer } from '../../../../patterns/observer/Observer.js';
import { Synthesiser } from '../../../core/realtime/page/Synthesiser.js';
import { slide, tune, type Sound } from '../../../core/realtime/Sound.js';

const CHIME = { wave: 'triangle', volume: 0.16 } as const;
const BANG: Sound = { wave: 'noise', volume: 0.3, notes: [slide(900, 60, 0.45)] };

const SOUNDS: Readonly<Partial<Record<PvzEvent['kind'], Sound>>> = {
  planted: { wave: 'sine', volume: 0.25, notes: [slide(220, 90, 0.1)] },
  collected: { ...CHIME, notes: tune(0.05, [7, 12, 16]) },
  'shot-landed': { wave: 'noise', volume: 0.06, notes: [slide(1400, 400, 0.04)] },
  'plant-triggered': BANG,
  'zombie-exploded': BANG,
  'plant-lost': { wave: 'sine', volume: 0.15, notes: [slide(330, 140, 0.18)] },
  'zombie-killed': { wave: 'sawtooth', volume: 0.05, notes: [slide(130, 60, 0.3)] },
  'mower-started': { wave: 'sawtooth', volume: 0.08, notes: [slide(60, 150, 1)] },
  'huge-wave-announced': { ...CHIME, notes: tune(0.3, [-17, -14, -17, -14, -11]) },
  'game-won': { ...CHIME, notes: tune(0.14, [3, 7, 10, 15, 10, 15, 19]) },
  'game-lost': { ...CHIME, notes: tune(0.35, [-9, -10, -12, -17, -21]) },
};

/** Gives each event of the garden its sound: the rules do not know that the game makes any. */
@injectable()
export class Soundtrack implements Observer<PvzEvent> {
  private readonly due: Set<Sound> = new Set();

  public constructor(@inject(Synthesiser) private readonly synthesiser: Synthesiser) {}

  public update({ kind }: PvzEvent): void {
    const sound = SOUNDS[kind];
    if (sound) this.due.add(sound);
  }

  /** To be called at each frame. A sound is played once, however many peas have landed. */
  public play(): void {
    for (const sound of this.due) this.synthesiser.play(sound);
    this.due.clear();
  }
}
