import { inject, injectable } from 'inversify';
import { element, button } from '../../../core/realtime/page/element.js';
import type { PvzControls } from '../screen/PvzControls.js';
import type { Frame } from '../screen/Frame.js';
import type { OpenPanel, Panel } from './Panel.js';
import { dialog } from './widgets.js';
import { Wording } from './Wording.js';

/** The games that can be loaded, the latest first. */
@injectable()
export class LoadMenu implements Panel {
  public constructor(@inject(Wording) private readonly wording: Wording) {}

  public open({ saves }: Frame, controls: PvzControls): OpenPanel {
    const { screen, names } = this.wording;
    const entries = saves.map(({ savedAt, isCopy, position }, index) => {
      const place = `${names.terrains[position.terrain][0]} · ${screen.wave(position.wave, position.settings.waves)}`;
      const origin = `${screen.date(savedAt)} · ${isCopy ? screen.copy : screen.automatic}`;
      return button('save', [element('b', '', place), element('span', '', origin)], () =>
        controls.load(index),
      );
    });
    const list = element('div', 'column saves', ...(entries.length > 0 ? entries : [screen.noSaves]));
    const back = button('action quiet', [screen.back], () => {
      controls.hideSaves();
    });
    return { root: dialog(screen.load, list, back) };
  }
}
