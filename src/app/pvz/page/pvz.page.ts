import { ContainerModule } from 'inversify';
import { PvzController } from '../../../controller/pvz/full/PvzController.js';
import { USUAL_SETTINGS } from '../../../model/pvz/full/PvzSettings.js';
import { ExpertStrategy } from '../../../model/pvz/full/strategies/expert/ExpertStrategy.js';
import { RandomStrategy } from '../../../model/pvz/full/strategies/RandomStrategy.js';
import { PageView } from '../../../view/pvz/full/page/PageView.js';
import { PVZ_VIEW } from '../../../view/pvz/full/screen/PvzView.js';
import { startPage } from '../../core/realtime/page/startPage.js';
import { bindPvzModel } from '../pvzModel.js';

const module = new ContainerModule(({ bind }) => {
  bindPvzModel(bind);
  bind(PVZ_VIEW).to(PageView);
});

startPage({
  module,
  controller: PvzController,
  strategies: { expert: ExpertStrategy, random: RandomStrategy },
  rules: [],
  settings: USUAL_SETTINGS,
});
