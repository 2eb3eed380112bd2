import { isSameData } from '../../core/plainData.js';
import { CLASSIC_MAZE } from '../maze/mazes.js';
import { type PacManSettings, USUAL_SETTINGS } from './PacManSettings.js';

/** Only scores made in the arcade's maze, with nothing to make it easier, can be compared. */
export function isArcadeGame(settings: PacManSettings): boolean {
  return (
    isSameData(settings.maze ?? CLASSIC_MAZE, CLASSIC_MAZE) &&
    USUAL_SETTINGS.ghosts.every((ghost) => settings.ghosts.includes(ghost)) &&
    settings.spareLives <= USUAL_SETTINGS.spareLives &&
    settings.extraLifeScore >= USUAL_SETTINGS.extraLifeScore &&
    !settings.freezeTimetable
  );
}
