import { inject, injectable } from 'inversify';
import { element, button } from '../../core/realtime/page/element.js';
import type { Controls } from '../screen/Controls.js';
import type { Frame } from '../screen/Frame.js';
import type { OpenPanel, Panel } from './Panel.js';
import { Wording } from './Wording.js';

/** The games that can be loaded, the latest first. */
@injectable()
export class LoadMenu implements Panel {
  public constructor(@inject(Wording) private readonly wording: Wording) {}

  public open({ saves }: Frame, controls: Controls): OpenPanel {
    const { screen, names } = this.wording;
    const entries = saves.map(({ savedAt, isCopy, position }, index) => {
      const place = `${names.terrains[position.terrain][0]} · ${screen.wave(position.wave, position.settings.waves)}`;
      const origin = `${screen.date(savedAt)} · ${isCopy ? screen.copy : screen.automatic}`;
      return button(
        'save',
        () => {
          controls.load(index);
        },
        element('b', '', place),
        element('span', '', origin),
      );
    });
    const list = element('div', 'column saves', ...(entries.length > 0 ? entries : [screen.noSaves]));
    const back = button(
      'action quiet',
      () => {
        controls.hideSaves();
      },
      screen.back,
    );
    return {
      root: element(
        'section',
        'veil',
        element('div', 'board column', element('h2', '', screen.load), list, back),
      ),
    };
  }
}
