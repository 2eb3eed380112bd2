import { inject, injectable } from 'inversify';
import { element } from '../../../core/realtime/page/element.js';
import type { PvzControls } from '../screen/PvzControls.js';
import type { Frame, Screen } from '../screen/Frame.js';
import { Dashboard } from './Dashboard.js';
import { EndMenu } from './EndMenu.js';
import { LoadMenu } from './LoadMenu.js';
import type { OpenPanel, Panel } from './Panel.js';
import { PauseMenu } from './PauseMenu.js';
import { PlantMenu } from './PlantMenu.js';
import { TerrainMenu } from './TerrainMenu.js';

/** Shows the panel of the current screen. */
@injectable()
export class Menus {
  public readonly root: HTMLElement = element('div', 'menus');
  private readonly panels: Readonly<Record<Screen, Panel>>;
  private shown: (OpenPanel & Readonly<{ screen: Screen }>) | null = null;

  public constructor(
    @inject(TerrainMenu) terrains: Panel,
    @inject(PlantMenu) plants: Panel,
    @inject(Dashboard) garden: Panel,
    @inject(PauseMenu) pause: Panel,
    @inject(LoadMenu) saves: Panel,
    @inject(EndMenu) ending: Panel,
  ) {
    this.panels = { terrains, plants, garden, pause, saves, victory: ending, defeat: ending };
    // The second click of a double click would land on whatever the first has brought up.
    const dropSecondClick = (event: MouseEvent): void => {
      if (event.detail > 1 && this.shown?.screen !== 'garden') event.stopPropagation();
    };
    this.root.addEventListener('click', dropSecondClick, { capture: true });
  }

  public reset(): void {
    this.shown = null;
  }

  public draw(frame: Frame, controls: PvzControls): void {
    const { screen } = frame;
    if (this.shown?.screen !== screen) {
      this.shown = { screen, ...this.panels[screen].open(frame, controls) };
      this.root.replaceChildren(this.shown.root);
      this.root.dataset.screen = screen;
      if (screen !== 'garden') this.root.querySelector('button')?.focus({ preventScroll: true });
    }
    this.shown.refresh?.(frame);
  }
}
