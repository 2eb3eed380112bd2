import { inject, injectable } from 'inversify';
import { element, button } from '../../core/realtime/page/element.js';
import type { Controls } from '../screen/Controls.js';
import type { Frame } from '../screen/Frame.js';
import type { OpenPanel, Panel } from './Panel.js';
import { Wording } from './Wording.js';

@injectable()
export class PauseMenu implements Panel {
  public constructor(@inject(Wording) private readonly wording: Wording) {}

  public open({ canSave, isOver, player }: Frame, controls: Controls): OpenPanel {
    const { screen } = this.wording;
    const resume = button(
      'action',
      () => {
        controls.togglePause();
      },
      screen.resume,
    );
    const save = button('action quiet', () => controls.keepCopy(), screen.save);
    const load = button('action quiet', () => controls.showSaves(), screen.load);
    const leave = button(
      'action quiet',
      () => {
        controls.startAgain(null);
      },
      player === 'save' ? screen.playAgain : screen.mainMenu,
    );
    const actions = element(
      'div',
      'column',
      ...(isOver ? [] : [resume]),
      ...(canSave ? [save, load] : []),
      leave,
    );
    const keys = screen.keys.flatMap(([key, effect]) => [element('dt', '', key), element('dd', '', effect)]);
    const title = element('h2', '', isOver ? screen.replayOver : screen.pause);
    const board = element(
      'div',
      'board column',
      title,
      element('div', 'row', actions, element('dl', '', ...keys)),
    );
    return { root: element('section', 'veil', board) };
  }
}
