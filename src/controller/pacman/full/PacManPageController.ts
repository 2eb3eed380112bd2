import { inject, injectable } from 'inversify';
import type { PacManTypes } from '../../../model/pacman/full/PacManTypes.js';
import { ARCADE_VIEW, type ArcadeView } from '../../../view/pacman/full/screen/ArcadeView.js';
import { MATCH_SOURCE, type MatchSource } from '../../core/realtime/MatchSource.js';
import { ArcadeController } from './ArcadeController.js';

/** The full game's controller in a page, where one game follows another. */
@injectable()
export class PacManPageController extends ArcadeController {
  public constructor(
    @inject(MATCH_SOURCE) matches: MatchSource<PacManTypes>,
    @inject(ARCADE_VIEW) view: ArcadeView,
  ) {
    super(matches.first(), () => matches.another(), view);
  }
}
