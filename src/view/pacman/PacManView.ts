import type { MazeFault } from '../../model/pacman/maze/MazeFault.js';
import type { Controls } from './Controls.js';

export enum PacManLayout {
  Init = 'init',
  GameOn = 'game-on',
  Pause = 'pause',
  LevelOver = 'level-over',
  LifeOver = 'life-over',
  GameOver = 'game-over',
}

/**
 * @pattern MVC View
 * All that the controller knows of a window. `B` is what the view reads of a board.
 */
export interface PacManView<B> {
  setBoard(board: B): void;
  setController(controller: Controls): void;
  initialize(): void;
  setLayout(layout: PacManLayout): void;
  update(): void;
  showFault(fault: MazeFault): void;
}

export const PAC_MAN_VIEW: symbol = Symbol.for('PacManView');
