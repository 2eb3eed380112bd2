import { ContainerModule } from 'inversify';
import { PageController } from '../../../controller/pacman/PageController.js';
import { CORNERING, USUAL_SETTINGS } from '../../../model/pacman/PacmanSettings.js';
import { PAC_MAN_VIEW } from '../../../view/pacman/PacManView.js';
import { PageView } from '../../../view/pacman/page/PageView.js';
import { createPageContainer } from '../../core/page/createPageContainer.js';
import { bindRules, PACMAN_STRATEGIES } from '../pacmanRules.js';

const module = new ContainerModule(({ bind }) => {
  bindRules(bind);
  bind(PAC_MAN_VIEW).to(PageView);
});

createPageContainer({
  modules: [module],
  strategies: PACMAN_STRATEGIES,
  rules: [CORNERING],
  settings: USUAL_SETTINGS,
})
  .get(PageController)
  .start();
