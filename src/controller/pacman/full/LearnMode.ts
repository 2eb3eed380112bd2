import { ONLY_SEAT } from '../../../model/core/realtime/RealTimeGame.js';
import type { PacManTypes } from '../../../model/pacman/full/PacManTypes.js';
import type { LearningButton } from '../../../view/pacman/full/screen/ArcadeControls.js';
import { Screen } from '../../../view/pacman/full/screen/Frame.js';
import type { RealTimeController } from '../../core/realtime/RealTimeController.js';
import type { ScreenSequence } from './ScreenSequence.js';

const SLOW_MOTION = 0.25;
const REWIND_SECONDS = 1;

/** Lets the player go through a game slowly, frame by frame, or backwards. */
export class LearnMode {
  public isOn = false;

  public constructor(
    private readonly controller: RealTimeController<PacManTypes>,
    private readonly screens: ScreenSequence,
  ) {}

  public get isSlow(): boolean {
    return this.controller.speed < 1;
  }

  /** While it is off only its own switch works, so that a slip of the finger spoils no game. */
  public push(button: 'learn' | LearningButton): void {
    if (button === 'learn') this.toggle();
    else if (!this.isOn) return;
    else if (button === 'slow') this.controller.setSpeed(this.isSlow ? 1 : SLOW_MOTION);
    else if (this.screens.screen === Screen.Title) return;
    else if (button === 'frame') this.showNextFrame();
    else this.goBack();
  }

  private toggle(): void {
    this.isOn = !this.isOn;
    this.controller.setSpeed(1);
  }

  private showNextFrame(): void {
    this.freeze();
    this.screens.cutShort();
    this.controller.step();
  }

  private goBack(): void {
    this.controller.rewind(REWIND_SECONDS);
    this.freeze();
  }

  private freeze(): void {
    this.controller.pause();
    this.screens.jumpTo(this.controller.match.timeline.game.viewFor(ONLY_SEAT).phase);
  }
}
