import { ContainerModule } from 'inversify';
import { PacManPageController } from '../../../controller/pacman/full/PacManPageController.js';
import { REAL_TIME_GAME_FACTORY } from '../../../model/core/realtime/RealTimeGameFactory.js';
import { PacManGameFactory } from '../../../model/pacman/full/PacManGameFactory.js';
import { CORNERING, USUAL_SETTINGS } from '../../../model/pacman/full/PacManSettings.js';
import { ExpertStrategy } from '../../../model/pacman/full/strategies/expert/ExpertStrategy.js';
import { RandomStrategy } from '../../../model/pacman/full/strategies/RandomStrategy.js';
import { PageView } from '../../../view/pacman/full/page/PageView.js';
import { ARCADE_VIEW } from '../../../view/pacman/full/screen/ArcadeView.js';
import { startPage } from '../../core/realtime/page/startPage.js';

const module = new ContainerModule(({ bind }) => {
  bind(REAL_TIME_GAME_FACTORY).to(PacManGameFactory);
  bind(ARCADE_VIEW).to(PageView);
});

startPage({
  module,
  controller: PacManPageController,
  strategies: { expert: ExpertStrategy, random: RandomStrategy },
  rules: [CORNERING],
  settings: USUAL_SETTINGS,
});
