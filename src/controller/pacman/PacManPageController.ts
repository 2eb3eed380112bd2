import { inject, injectable } from 'inversify';
import type { PacManTypes } from '../../model/pacman/PacManTypes.js';
import { PAC_MAN_VIEW, type PacManView } from '../../view/pacman/screen/PacManView.js';
import { MATCH_SOURCE, type MatchSource } from '../core/realtime/MatchSource.js';
import { VisualController } from './VisualController.js';

/** The visual controller of a page, where one game follows another. */
@injectable()
export class PacManPageController extends VisualController {
  public constructor(
    @inject(MATCH_SOURCE) matches: MatchSource<PacManTypes>,
    @inject(PAC_MAN_VIEW) view: PacManView,
  ) {
    super(matches.first(), () => matches.another(), view);
  }
}
