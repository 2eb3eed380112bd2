import { inject, injectable } from 'inversify';
import type { PacManTypes } from '../../model/pacman/PacManTypes.js';
import { PAC_MAN_VIEW, type PacManView } from '../../view/pacman/screen/PacManView.js';
import { SESSION_SOURCE, type SessionSource } from '../core/realtime/SessionSource.js';
import { VisualController } from './VisualController.js';

/** The visual controller of a page, where one game follows another. */
@injectable()
export class PacManPageController extends VisualController {
  public constructor(
    @inject(SESSION_SOURCE) sessions: SessionSource<PacManTypes>,
    @inject(PAC_MAN_VIEW) view: PacManView,
  ) {
    super(sessions.first(), () => sessions.another(), view);
  }
}
