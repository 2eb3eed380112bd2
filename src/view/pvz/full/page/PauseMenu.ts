import { inject, injectable } from 'inversify';
import { element, button } from '../../../core/realtime/page/element.js';
import type { PvzControls } from '../screen/PvzControls.js';
import type { Frame } from '../screen/Frame.js';
import type { OpenPanel, Panel } from './Panel.js';
import { dialog } from './widgets.js';
import { Wording } from './Wording.js';

@injectable()
export class PauseMenu implements Panel {
  public constructor(@inject(Wording) private readonly wording: Wording) {}

  public open({ canSave, isOver, player }: Frame, controls: PvzControls): OpenPanel {
    const { screen } = this.wording;
    const resume = button('action', [screen.resume], () => {
      controls.togglePause();
    });
    const save = button('action quiet', [screen.save], () => controls.keepCopy());
    const load = button('action quiet', [screen.load], () => controls.showSaves());
    const leave = button('action quiet', [player === 'save' ? screen.playAgain : screen.mainMenu], () => {
      controls.startAgain(null);
    });
    const actions = [...(isOver ? [] : [resume]), ...(canSave ? [save, load] : []), leave];
    const keys = screen.keys.flatMap(([key, effect]) => [element('dt', '', key), element('dd', '', effect)]);
    const body = element('div', 'row', element('div', 'column', ...actions), element('dl', '', ...keys));
    return { root: dialog(isOver ? screen.replayOver : screen.pause, body) };
  }
}
