import { ContainerModule } from 'inversify';
import { PageController } from '../../../controller/pvz/PageController.js';
import { USUAL_SETTINGS } from '../../../model/pvz/PvzSettings.js';
import { PageView } from '../../../view/pvz/page/PageView.js';
import { PVZ_VIEW } from '../../../view/pvz/screen/PvzView.js';
import { createPageContainer } from '../../core/page/createPageContainer.js';
import { bindPvzModel, PVZ_STRATEGIES } from '../pvzModel.js';

const module = new ContainerModule(({ bind }) => {
  bindPvzModel(bind);
  bind(PVZ_VIEW).to(PageView);
});

createPageContainer({ modules: [module], strategies: PVZ_STRATEGIES, rules: [], settings: USUAL_SETTINGS })
  .get(PageController)
  .start();
