import { inject, injectable } from 'inversify';
import { ALMANAC, type FullAlmanac } from '../../../model/pvz/full/garden/FullAlmanac.js';
import { type Garden, GardenFactory } from '../../../model/pvz/full/GardenFactory.js';
import type { PvzEvent } from '../../../model/pvz/full/PvzEvent.js';
import type { Snapshot } from '../../../model/pvz/full/Snapshot.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import { className } from '../../core/explain/className.js';
import { onChange } from '../../core/explain/spyOn.js';
import { Tracer } from '../../core/explain/Tracer.js';

/** Makes the gardens of `--explain`: each change of phase is reported. */
@injectable()
export class TracingGardenFactory extends GardenFactory {
  public constructor(
    @inject(ALMANAC) almanac: FullAlmanac,
    @inject(Tracer) private readonly tracer: Tracer,
  ) {
    super(almanac);
  }

  public override restore(snapshot: Snapshot, events: Subject<PvzEvent>): Garden {
    const garden = super.restore(snapshot, events);
    onChange(garden.game, 'phase', (from, to) => {
      this.tracer.notify({
        kind: 'transition',
        by: className(garden.game),
        from: className(from),
        to: className(to),
      });
    });
    return garden;
  }
}
