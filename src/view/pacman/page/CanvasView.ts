import { injectable, multiInject } from 'inversify';
import { Direction } from '../../../model/pacman/maze/Direction.js';
import type { MazeFault } from '../../../model/pacman/maze/MazeFault.js';
import { type Painter, PAINTER, type ShownBoard } from '../canvas/Painter.js';
import { Picture } from '../canvas/Picture.js';
import type { Controls } from '../Controls.js';
import { describeFault } from '../describeFault.js';
import { PacManLayout, type PacManView } from '../PacManView.js';

const MESSAGES: Readonly<Record<PacManLayout, string>> = {
  [PacManLayout.Init]: 'Prêt ! Une flèche pour partir.',
  [PacManLayout.GameOn]: 'Espace : pause',
  [PacManLayout.Pause]: 'Pause. Espace pour reprendre.',
  [PacManLayout.LevelOver]: 'Niveau gagné ! Espace pour continuer.',
  [PacManLayout.LifeOver]: 'Attrapé ! Espace pour continuer.',
  [PacManLayout.GameOver]: 'Partie terminée. Espace pour rejouer.',
};

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: Direction.Up,
  ArrowLeft: Direction.Left,
  ArrowDown: Direction.Down,
  ArrowRight: Direction.Right,
};

/** The canvas's pixels to one of the maze's, and the room around the maze for its outer wall. */
const SCALE = 4;
const MARGIN = 2;

/**
 * @pattern MVC View
 * The window: a line of figures, a canvas that its painters fill, a message, and a button that opens a maze.
 */
@injectable()
export class CanvasView<B extends ShownBoard> implements PacManView<B> {
  private readonly figures: HTMLElement = document.createElement('header');
  private readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  private readonly message: HTMLElement = document.createElement('p');
  private readonly file: HTMLInputElement = document.createElement('input');
  private board: B | null = null;

  public constructor(@multiInject(PAINTER) private readonly painters: readonly Painter<B>[]) {}

  public setBoard(board: B): void {
    this.board = board;
    this.canvas.width = (board.getMaze().getPixelWidth() + 2 * MARGIN) * SCALE;
    this.canvas.height = (board.getMaze().getPixelHeight() + 2 * MARGIN) * SCALE;
  }

  public setController(controller: Controls): void {
    window.addEventListener('keydown', (event) => {
      const direction = ARROWS[event.key];
      if (direction === undefined && event.key !== ' ') return;
      event.preventDefault();
      if (direction !== undefined) controller.press(direction);
      else if (!event.repeat) controller.pauseOrGoOn();
    });
    window.addEventListener('keyup', (event) => {
      const direction = ARROWS[event.key];
      if (direction !== undefined) controller.release(direction);
    });
    this.file.addEventListener('change', () => {
      void this.readFile(controller);
    });
  }

  public initialize(): void {
    const label = document.createElement('label');
    this.file.type = 'file';
    label.append('Autre labyrinthe : ', this.file);
    document.body.style.cssText =
      'background: black; color: #dedeff; font: 16px monospace; text-align: center';
    this.figures.style.minHeight = '1.5em';
    this.canvas.style.cssText = 'width: 95vw; height: calc(100vh - 9em); object-fit: contain';
    this.message.style.color = 'yellow';
    document.body.append(this.figures, this.canvas, this.message, label);
  }

  public setLayout(layout: PacManLayout): void {
    this.message.textContent = MESSAGES[layout];
  }

  public update(): void {
    const pen = this.canvas.getContext('2d');
    if (pen === null || this.board === null) return;
    pen.reset();
    pen.scale(SCALE, SCALE);
    pen.translate(MARGIN, MARGIN);
    const picture = new Picture(pen);
    for (const painter of this.painters) painter.paint(this.board, picture);
    this.figures.textContent = picture.heading;
  }

  public showFault(fault: MazeFault): void {
    this.message.textContent = `Rangée ${fault.line} : ${describeFault(fault)}`;
  }

  /** The input is emptied, so that the same file can be chosen again once it is corrected. */
  private async readFile(controller: Controls): Promise<void> {
    const text = await this.file.files?.item(0)?.text();
    this.file.value = '';
    this.file.blur();
    if (text !== undefined) controller.openMaze(text);
  }
}
