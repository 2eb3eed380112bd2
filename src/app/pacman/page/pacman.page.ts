import { ContainerModule } from 'inversify';
import { PacManPageController } from '../../../controller/pacman/PacManPageController.js';
import { CORNERING, USUAL_SETTINGS } from '../../../model/pacman/PacManSettings.js';
import { ExpertStrategy } from '../../../model/pacman/strategies/expert/ExpertStrategy.js';
import { RandomStrategy } from '../../../model/pacman/strategies/RandomStrategy.js';
import { PageView } from '../../../view/pacman/page/PageView.js';
import { PAC_MAN_VIEW } from '../../../view/pacman/screen/PacManView.js';
import { startPage } from '../../core/realtime/page/startPage.js';
import { bindPacManModel } from '../pacmanModel.js';

const module = new ContainerModule(({ bind }) => {
  bindPacManModel(bind);
  bind(PAC_MAN_VIEW).to(PageView);
});

startPage({
  module,
  controller: PacManPageController,
  strategies: { expert: ExpertStrategy, random: RandomStrategy },
  rules: [CORNERING],
  settings: USUAL_SETTINGS,
});
