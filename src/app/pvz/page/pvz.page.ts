import { ContainerModule } from 'inversify';
import { PvzController } from '../../../controller/pvz/PvzController.js';
import { USUAL_SETTINGS } from '../../../model/pvz/PvzSettings.js';
import { ExpertStrategy } from '../../../model/pvz/strategies/expert/ExpertStrategy.js';
import { RandomStrategy } from '../../../model/pvz/strategies/RandomStrategy.js';
import { PageView } from '../../../view/pvz/page/PageView.js';
import { PVZ_VIEW } from '../../../view/pvz/screen/PvzView.js';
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
