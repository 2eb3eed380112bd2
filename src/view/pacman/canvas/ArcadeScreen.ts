import type { Gain } from '../../../model/pacman/BoardEvent.js';
import { Level } from '../../../model/pacman/levels/Level.js';
import { Direction } from '../../../model/pacman/maze/Direction.js';
import { TILE_SIZE, type Point } from '../../../model/pacman/maze/geometry.js';
import type { Layout } from '../../../model/pacman/maze/Layout.js';
import { Surface } from '../../core/realtime/canvas/Surface.js';
import { bannerOf } from '../screen/bannerOf.js';
import { Screen, showsGhosts, type Frame } from '../screen/Frame.js';
import { COLOURS } from '../screen/palette.js';
import { playedRows } from '../screen/playedRows.js';
import type { ScreenMessages } from '../screen/ScreenMessages.js';
import { drawThoughts } from './drawThoughts.js';
import { drawTitle, TITLE_WIDTH } from './drawTitle.js';
import { LETTER_WIDTH } from './font.js';
import { MazePainter, onScreen } from './MazePainter.js';
import { Sprites } from './Sprites.js';

/** In tiles. Any maze is scaled to fit the arcade's 31 rows, between three for the scores and two for the lives. */
const ROWS = 31;
const COLUMNS = { fewest: 28, most: 56 } as const;
const [HEADER, FOOTER] = [3, 2];
const MAX_LIVES_SHOWN = 5;
const MAX_FRUIT_SHOWN = 7;

/** The whole canvas, for games in one maze: the scores above it, the lives and the fruit below. */
export class ArcadeScreen {
  /** @composition */
  public readonly surface: Surface;
  /** @composition */
  private readonly sprites: Sprites;
  /** @composition */
  private readonly painter: MazePainter;

  /** Where the maze's top left corner is. */
  private readonly origin: Point;
  private readonly zoom: number;
  private readonly topRow: number;

  public constructor(
    public readonly layout: Layout,
    private readonly messages: ScreenMessages,
  ) {
    const { first, count } = playedRows(layout);
    const zoom = Math.min(ROWS / count, COLUMNS.most / layout.maze.width);
    const columns = Math.max(layout.maze.width * zoom, COLUMNS.fewest);
    this.surface = new Surface(columns * TILE_SIZE, (HEADER + ROWS + FOOTER) * TILE_SIZE);
    this.sprites = new Sprites(this.surface.pen);
    this.painter = new MazePainter(layout, this.sprites);
    this.zoom = zoom;
    this.topRow = first;
    this.origin = {
      x: ((columns - layout.maze.width * zoom) / 2) * TILE_SIZE,
      y: (HEADER + ROWS / 2 - (first + count / 2) * zoom) * TILE_SIZE,
    };
  }

  public note(gain: Gain): void {
    this.painter.note(gain);
  }

  public draw(frame: Frame, highScore: number): void {
    const { scale, width } = this.surface;
    const pen = this.surface.clear(scale);
    this.drawScores(frame, highScore);
    pen.save();
    if (frame.screen === Screen.Title) {
      pen.translate((width - TITLE_WIDTH) / 2, 0);
      drawTitle(this.sprites, this.messages, frame.age);
    } else {
      this.drawFooter(frame);
      this.drawBoard(frame, scale);
    }
    pen.restore();
  }

  private drawBoard(frame: Frame, scale: number): void {
    const { layout, painter, sprites, messages, zoom, origin } = this;
    const { pen } = sprites;
    pen.save();
    pen.transform(zoom, 0, 0, zoom, origin.x, origin.y);
    pen.beginPath();
    pen.rect(0, 0, layout.maze.width * TILE_SIZE, layout.maze.height * TILE_SIZE);
    pen.clip();
    painter.drawMaze(frame, scale * zoom);
    if (frame.isLearning && showsGhosts(frame)) drawThoughts(frame.game.board, sprites);
    painter.drawActors(frame);
    pen.restore();

    const banner = bannerOf(frame, messages);
    const { house, bonusPoint } = layout;
    // Under the house, it would hide what a learner has paused to look at.
    const y = house && !frame.isLearning ? onScreen(bonusPoint).y : (this.topRow + 0.5) * TILE_SIZE;
    if (banner !== null) this.announce(y, banner.text, banner.colour);
    if (frame.screen === Screen.Intro && house)
      this.announce(onScreen(house.doorPoint).y, messages.playerOne, COLOURS.points);
  }

  /** The place follows the maze's scale, and the letters do not. */
  private announce(yInMaze: number, text: string, colour: string): void {
    const [x, y] = [this.surface.width / 2, this.origin.y + yInMaze * this.zoom];
    const width = text.length * LETTER_WIDTH + 2;
    this.sprites.pen.clearRect(x - width / 2, y - 7, width, 14);
    this.sprites.text({ x, y }, text, colour);
  }

  private drawScores({ game, screen, age }: Frame, highScore: number): void {
    const { sprites, messages } = this;
    const { width } = this.surface;
    const digits = (score: number): string => String(score).padStart(2, '0');
    if (screen !== Screen.Playing || age % 32 < 16) sprites.text({ x: 48, y: 6 }, '1up', COLOURS.text, 1);
    sprites.text({ x: 56, y: 15 }, digits(game.board.scoreboard.score), COLOURS.text, 1);
    sprites.text({ x: width / 2, y: 6 }, messages.highScore, COLOURS.text);
    sprites.text({ x: width / 2, y: 15 }, digits(highScore), COLOURS.text);
    sprites.text({ x: width - 8, y: 6 }, messages.level, COLOURS.text, 1);
    sprites.text({ x: width - 8, y: 15 }, String(game.board.level.number), COLOURS.text, 1);
  }

  /** The spare lives, and the fruit of the last levels. */
  private drawFooter({ game, screen, age }: Frame): void {
    const { sprites, surface } = this;
    const { scoreboard, level } = game.board;
    const y = surface.height - TILE_SIZE;
    if (screen === Screen.GameOver) {
      if (age % 60 < 42) sprites.text({ x: 8, y }, this.messages.pressEnter, COLOURS.dim, 0, 0.7);
    } else {
      const lives = Math.min(scoreboard.spareLives + Number(screen === Screen.Intro), MAX_LIVES_SHOWN);
      for (let life = 0; life < lives; life++)
        sprites.pacMan({ x: 24 + 16 * life, y }, Direction.Left, 0.2, 5.5);
    }
    const shown = Math.min(level.number, MAX_FRUIT_SHOWN);
    for (let place = 0; place < shown; place++) {
      sprites.fruit(
        { x: surface.width - 12 - 15 * place, y },
        new Level(level.number - shown + 1 + place).bonus,
      );
    }
  }
}
