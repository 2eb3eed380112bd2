import type { Bind } from 'inversify';
import { REAL_TIME_GAME_FACTORY } from '../../model/core/realtime/RealTimeGameFactory.js';
import { FIVE_WORLDS } from '../../model/pvz/fiveWorlds.js';
import { ALMANAC } from '../../model/pvz/garden/Almanac.js';
import { DefeatPhase } from '../../model/pvz/phases/DefeatPhase.js';
import { DefencePhase } from '../../model/pvz/phases/DefencePhase.js';
import { GAME_PHASE } from '../../model/pvz/phases/GamePhase.js';
import { PlantMenuPhase } from '../../model/pvz/phases/PlantMenuPhase.js';
import { TerrainMenuPhase } from '../../model/pvz/phases/TerrainMenuPhase.js';
import { VictoryPhase } from '../../model/pvz/phases/VictoryPhase.js';
import { PvzGameFactory } from '../../model/pvz/PvzGameFactory.js';

const PHASES = [TerrainMenuPhase, PlantMenuPhase, DefencePhase, VictoryPhase, DefeatPhase];

/** The bindings of the model. They need nothing of Node, so the command line and the page share them. */
export function bindPvzModel(bind: Bind): void {
  bind(REAL_TIME_GAME_FACTORY).to(PvzGameFactory);
  bind(ALMANAC).toConstantValue(FIVE_WORLDS);
  for (const phase of PHASES) bind(GAME_PHASE).to(phase);
}
