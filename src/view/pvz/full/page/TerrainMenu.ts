import { inject, injectable } from 'inversify';
import { element, button } from '../../../core/realtime/page/element.js';
import { thumbnail } from '../canvas/portraits.js';
import type { PvzControls } from '../screen/PvzControls.js';
import type { Frame } from '../screen/Frame.js';
import type { OpenPanel, Panel } from './Panel.js';
import { Wording } from './Wording.js';

@injectable()
export class TerrainMenu implements Panel {
  public constructor(@inject(Wording) private readonly wording: Wording) {}

  public open({ game, canSave }: Frame, controls: PvzControls): OpenPanel {
    const { screen, names } = this.wording;
    const cards = game.terrains.map((terrain) => {
      const [name, about] = names.terrains[terrain.name];
      return button(
        'terrain',
        [thumbnail(terrain), element('b', '', name), element('span', '', about)],
        () => {
          controls.chooseTerrain(terrain.name);
        },
      );
    });
    const titles = [element('h1', '', names.title), element('h2', '', screen.chooseTerrain)];
    const root = element('section', 'veil', ...titles, element('div', 'row', ...cards));
    if (canSave) root.append(button('action', [screen.load], () => controls.showSaves()));
    return { root };
  }
}
