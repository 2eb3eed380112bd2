import { inject, injectable } from 'inversify';
import { PLAY_MESSAGES, type PlayMessages } from '../../play/PlayMessages.js';
import type { SaveReport } from '../../play/SaveReport.js';
import { element } from './element.js';
import { PAGE_ROOT } from './PageRoot.js';

const STYLE = `position: fixed; inset: auto 0 0; z-index: 10; margin: 0; padding: 6px 12px; text-align: center;
  background: #8b1a1a; color: white; font: 14px system-ui, sans-serif`;

/** A banner that stays for as long as the game cannot be saved, and tells of a move to another file. */
@injectable()
export class SaveNotice {
  private readonly banner: HTMLElement = element('p');

  public constructor(
    @inject(PAGE_ROOT) private readonly root: HTMLElement,
    @inject(PLAY_MESSAGES) private readonly messages: PlayMessages,
  ) {
    this.banner.role = 'alert';
    this.banner.style.cssText = STYLE;
  }

  public show(report: SaveReport): void {
    if (report.kind === 'saved') {
      this.banner.remove();
      return;
    }
    const { messages } = this;
    this.banner.textContent =
      report.kind === 'moved' ? messages.saveMoved(report.path) : messages.saveFailed(report.problem);
    this.root.append(this.banner);
  }
}
