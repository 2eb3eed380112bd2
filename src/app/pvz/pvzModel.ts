import type { Bind } from 'inversify';
import { REAL_TIME_GAME_FACTORY } from '../../model/core/realtime/RealTimeGameFactory.js';
import { FIVE_WORLDS } from '../../model/pvz/full/fiveWorlds.js';
import { ALMANAC } from '../../model/pvz/full/garden/FullAlmanac.js';
import { GardenFactory } from '../../model/pvz/full/GardenFactory.js';
import { PvzGameFactory } from '../../model/pvz/full/PvzGameFactory.js';

/** The bindings of the model. They need nothing of Node, so the command line and the page share them. */
export function bindPvzModel(bind: Bind): void {
  bind(REAL_TIME_GAME_FACTORY).to(PvzGameFactory);
  bind(ALMANAC).toConstantValue(FIVE_WORLDS);
  bind(GardenFactory).toSelf();
}
