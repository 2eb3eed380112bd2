import { inject, injectable } from 'inversify';
import { element, setText } from '../../../core/realtime/page/element.js';
import type { Frame } from '../screen/Frame.js';
import type { OpenPanel, Panel } from './Panel.js';
import { Wording } from './Wording.js';

/** How far the attack has come, with a flag at each huge wave. */
@injectable()
export class WaveBar implements Panel {
  public constructor(@inject(Wording) private readonly wording: Wording) {}

  public open({ game: { progress } }: Frame): OpenPanel {
    const flags = progress.flags.map((wave) => {
      const flag = element('i');
      flag.style.left = `${(100 * wave) / progress.waves}%`;
      return flag;
    });
    const label = element('span');
    const root = element('div', 'waves', ...flags, label);
    return {
      root,
      refresh: ({ game }) => {
        const { wave, waves } = game.progress;
        setText(label, this.wording.screen.wave(wave, waves));
        root.style.setProperty('--done', `${(100 * wave) / waves}%`);
      },
    };
  }
}
