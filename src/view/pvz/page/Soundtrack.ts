import { inject, injectable } from 'inversify';
import type { PvzEvent } from '../../../model/pvz/PvzEvent.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { Synthesiser } from '../../core/realtime/page/Synthesiser.js';
import type { Sound } from '../../core/realtime/Sound.js';
import { SOUNDS } from './sounds.js';

/**
 * @pattern Observer ConcreteObserver
 * Gives each event of the garden its sound: the rules do not know that the game makes any.
 */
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
