import { inject, injectable } from 'inversify';
import { element, button } from '../../../core/realtime/page/element.js';
import type { PvzControls } from '../screen/PvzControls.js';
import type { Frame } from '../screen/Frame.js';
import { PvzNarrator } from '../story/PvzNarrator.js';
import type { OpenPanel, Panel } from './Panel.js';
import { Wording } from './Wording.js';

/** It comes up once the sequence has had its moment, so that a key meant for the garden does not press it. */
@injectable()
export class EndMenu implements Panel {
  public constructor(
    @inject(Wording) private readonly wording: Wording,
    @inject(PvzNarrator) private readonly narrator: PvzNarrator,
  ) {}

  public open({ game, screen: ending, result, player }: Frame, controls: PvzControls): OpenPanel {
    const { screen } = this.wording;
    const again = button('action', [screen.playAgain], () => {
      controls.startAgain(game.terrain.name);
    });
    const leave = button('action quiet', [screen.mainMenu], () => {
      controls.startAgain(null);
    });
    const title = element('h2', '', ending === 'victory' ? screen.victory : screen.defeat);
    const summary = element('p', '', result ? this.narrator.conclude(result) : '');
    const actions = element('div', 'row', again, ...(player === 'save' ? [] : [leave]));
    const board = element('div', 'board column', title, summary, actions);
    // While it is hidden, it cannot take the focus.
    board.addEventListener('animationend', () => {
      if (!board.contains(document.activeElement)) again.focus();
    });
    return { root: element('section', 'ending', board) };
  }
}
