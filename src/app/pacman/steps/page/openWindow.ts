import { Container } from 'inversify';
import { VisualController } from '../../../../controller/pacman/VisualController.js';
import type { Board } from '../../../../model/pacman/board/Board.js';
import { BOARD_FACTORY, type BoardFactory } from '../../../../model/pacman/board/BoardFactory.js';
import { DISPLAY } from '../../../../view/core/realtime/Display.js';
import { BrowserDisplay } from '../../../../view/core/realtime/page/BrowserDisplay.js';
import { type Painter, PAINTER } from '../../../../view/pacman/canvas/Painter.js';
import { PAC_MAN_VIEW } from '../../../../view/pacman/PacManView.js';
import { CanvasView } from '../../../../view/pacman/page/CanvasView.js';

/** Says which class stands behind each interface, then starts the controller. Steps differ only in the arguments. */
export function openWindow<B extends Board>(boards: BoardFactory<B>, painters: readonly Painter<B>[]): void {
  const container = new Container({ defaultScope: 'Singleton' });
  container.bind(BOARD_FACTORY).toConstantValue(boards);
  for (const painter of painters) container.bind(PAINTER).toConstantValue(painter);
  container.bind(PAC_MAN_VIEW).to(CanvasView);
  container.bind(DISPLAY).to(BrowserDisplay);
  container.bind(VisualController).toSelf();
  container.get(VisualController).initialize();
}
