import { inject, injectable } from 'inversify';
import { type Machinery, MACHINERY } from '../../core/Machinery.js';
import type { RealTimeGameFactory } from '../../core/realtime/RealTimeGameFactory.js';
import type { Setup } from '../../core/Setup.js';
import { GardenFactory } from './GardenFactory.js';
import { PositionFactory } from './PositionFactory.js';
import { PvzGame } from './PvzGame.js';
import type { PvzTypes } from './PvzTypes.js';

@injectable()
export class PvzGameFactory implements RealTimeGameFactory<PvzTypes> {
  public constructor(
    @inject(GardenFactory) private readonly gardens: GardenFactory,
    @inject(PositionFactory) private readonly positions: PositionFactory,
    @inject(MACHINERY) private readonly machinery: Machinery,
  ) {}

  public create(setup: Setup<PvzTypes>): PvzGame {
    return new PvzGame(this.positions.firstOf(setup), this.gardens, this.machinery.createSubject());
  }
}
