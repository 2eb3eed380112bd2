import { ContainerModule } from 'inversify';
import { PvzController } from '../../../controller/pvz/PvzController.js';
import { USUAL_SETTINGS } from '../../../model/pvz/PvzSettings.js';
import { PageView } from '../../../view/pvz/page/PageView.js';
import { PVZ_VIEW } from '../../../view/pvz/screen/PvzView.js';
import { startPage } from '../../core/realtime/page/startPage.js';
import { bindPvzModel, PVZ_STRATEGIES } from '../pvzModel.js';

const module = new ContainerModule(({ bind }) => {
  bindPvzModel(bind);
  bind(PVZ_VIEW).to(PageView);
});

startPage({
  module,
  controller: PvzController,
  strategies: PVZ_STRATEGIES,
  rules: [],
  settings: USUAL_SETTINGS,
});
