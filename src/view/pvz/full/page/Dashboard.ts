import { inject, injectable } from 'inversify';
import { seconds } from '../../../../model/pvz/figures.js';
import type { PvzSeatView } from '../../../../model/pvz/full/PvzSeatView.js';
import { button, element, refuseFocus, setPressed, setText } from '../../../core/realtime/page/element.js';
import { Synthesiser } from '../../../core/realtime/page/Synthesiser.js';
import type { Frame } from '../screen/Frame.js';
import { type PvzControls, SPEEDS } from '../screen/PvzControls.js';
import { PacketBar } from './PacketBar.js';
import type { OpenPanel, Panel } from './Panel.js';
import { WaveBar } from './WaveBar.js';
import { Wording } from './Wording.js';

const BANNER = seconds(3);

/** All that stands above the garden during the defence. */
@injectable()
export class Dashboard implements Panel {
  public constructor(
    @inject(PacketBar) private readonly seedBar: Panel,
    @inject(WaveBar) private readonly waveBar: Panel,
    @inject(Synthesiser) private readonly synthesiser: Synthesiser,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  public open(frame: Frame, controls: PvzControls): OpenPanel {
    const { screen } = this.wording;
    const seeds = this.seedBar.open(frame, controls);
    const waves = this.waveBar.open(frame, controls);
    const speeds = SPEEDS.map((speed) =>
      button('tag', [screen.speed(speed)], () => {
        controls.setSpeed(speed);
      }),
    );
    const sound = button('tag', [screen.sound], () => {
      this.synthesiser.toggleMute();
    });
    const pause = button('tag', [screen.pause], () => {
      controls.togglePause();
    });
    const clock = element('div', 'board clock', element('div', 'row', ...speeds, sound, pause), waves.root);
    const banner = element('p', 'banner');
    banner.role = 'status';
    const root = element('section', 'dashboard', seeds.root, clock, banner);
    if (frame.player !== 'human')
      root.append(element('p', 'board player', frame.player === 'save' ? screen.replay : screen.autopilot));
    refuseFocus(root);

    return {
      root,
      refresh: (next) => {
        seeds.refresh?.(next);
        waves.refresh?.(next);
        speeds.forEach((choice, index) => {
          setPressed(choice, SPEEDS[index] === next.speed);
        });
        setPressed(sound, !this.synthesiser.isMuted);
        setText(banner, this.bannerOf(next.game));
      },
    };
  }

  private bannerOf({ progress, now }: PvzSeatView): string {
    const { screen } = this.wording;
    if (progress.isHugeWaveAnnounced) return screen.hugeWave;
    if (progress.wave === 0 && now < BANNER) return screen.getReady;
    return progress.wave === progress.waves && now - progress.waveAt < BANNER ? screen.lastWave : '';
  }
}
