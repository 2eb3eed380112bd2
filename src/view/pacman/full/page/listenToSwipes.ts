import { Direction } from '../../../../model/pacman/maze/Direction.js';
import type { ArcadeControls } from '../screen/ArcadeControls.js';

/** In the page's pixels. */
const SHORTEST_SWIPE = 24;

/** On a touch screen a swipe steers, and a tap is the Enter key. */
export function listenToSwipes(stage: HTMLElement, controls: ArcadeControls): void {
  stage.onpointerdown = (down) => {
    stage.onpointerup = (up) => {
      const dx = up.clientX - down.clientX;
      const dy = up.clientY - down.clientY;
      if (Math.hypot(dx, dy) < SHORTEST_SWIPE) controls.push('confirm');
      else if (Math.abs(dx) > Math.abs(dy)) controls.tap(dx < 0 ? Direction.Left : Direction.Right);
      else controls.tap(dy < 0 ? Direction.Up : Direction.Down);
    };
  };
}
