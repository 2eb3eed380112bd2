import { inject, injectable } from 'inversify';
import { PLAY_MESSAGES, type PlayMessages } from '../../play/PlayMessages.js';
import type { SaveReport } from '../../play/SaveReport.js';
import { REAL_TIME_MESSAGES, type RealTimeMessages } from '../RealTimeMessages.js';
import { button, element, refuseFocus } from './element.js';
import { PAGE_ROOT } from './PageRoot.js';

const STYLE = `display: flex; gap: 12px; justify-content: center; align-items: center; margin: 0; padding: 6px 12px;
  background: #8b1a1a; color: white; font: 14px system-ui, sans-serif; overflow-wrap: break-word`;

/** A banner above the game, while it cannot be saved or when it moves to another file. The game shrinks by `--notice`. */
@injectable()
export class SaveNotice {
  private readonly banner: HTMLElement = element('p');
  private readonly closer: HTMLElement;
  private told: string | null = null;

  public constructor(
    @inject(PAGE_ROOT) private readonly root: HTMLElement,
    @inject(PLAY_MESSAGES) private readonly messages: PlayMessages,
    @inject(REAL_TIME_MESSAGES) labels: RealTimeMessages,
  ) {
    this.closer = button('', [labels.close], () => {
      this.banner.remove();
    });
    this.banner.role = 'alert';
    this.banner.style.cssText = STYLE;
    refuseFocus(this.banner);
    new ResizeObserver(() => {
      root.style.setProperty('--notice', `${this.banner.offsetHeight}px`);
    }).observe(this.banner);
  }

  /** Once closed, it comes back only with something else to say. */
  public show(report: SaveReport): void {
    const text = this.textOf(report);
    if (text === this.told) return;
    this.told = text;
    this.banner.replaceChildren(text ?? '', this.closer);
    if (text === null) this.banner.remove();
    else this.root.prepend(this.banner);
  }

  private textOf(report: SaveReport): string | null {
    if (report.kind === 'failed') return this.messages.saveFailed(report.problem);
    // The next save comes within seconds, which is too soon to have read where the game has moved.
    const moved = this.messages.saveMoved(report.path);
    return report.kind === 'moved' || this.told === moved ? moved : null;
  }
}
