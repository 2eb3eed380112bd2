import { bonusOf } from '../../../../model/pacman/bonus/BonusType.js';
import type { Layout } from '../../../../model/pacman/full/maze/Layout.js';
import type { Gain } from '../../../../model/pacman/full/PacManEvent.js';
import { Direction } from '../../../../model/pacman/maze/Direction.js';
import { type Point, TILE_SIZE } from '../../../../model/pacman/maze/geometry.js';
import { Surface } from '../../../core/realtime/canvas/Surface.js';
import { type Banner, bannerOf } from '../screen/bannerOf.js';
import { type Frame, Screen, showsGhosts } from '../screen/Frame.js';
import { isClearOfWalls } from '../screen/isClearOfWalls.js';
import { COLOURS } from '../screen/palette.js';
import { playedRows } from '../screen/playedRows.js';
import type { ScreenMessages } from '../screen/ScreenMessages.js';
import { drawThoughts } from './drawThoughts.js';
import { drawTitle, TITLE_WIDTH } from './drawTitle.js';
import { LETTER_WIDTH } from './font.js';
import { ArcadeMaze, onScreen } from './ArcadeMaze.js';
import { Sprites } from './Sprites.js';

/** In tiles. Any maze is scaled to fit the arcade's 31 rows, between three for the scores and two for the lives. */
const ROWS = 31;
const COLUMNS = { fewest: 28, most: 56 } as const;
const HEADER = 3;
const FOOTER = 2;
const MAX_LIVES_SHOWN = 5;
const MAX_FRUIT_SHOWN = 7;
const BANNER_HEIGHT = 14;
const HIGH_SCORE_WIDTH = 11 * LETTER_WIDTH;

/** The whole canvas, for games in one maze: the scores above it, the lives and the fruit below. */
export class ArcadeScreen {
  /** @composition */
  public readonly surface: Surface;
  /** @composition */
  private readonly sprites: Sprites;
  /** @composition */
  private readonly painter: ArcadeMaze;

  /** Where the maze's top left corner is. */
  private readonly origin: Point;
  private readonly zoom: number;

  public constructor(
    public readonly layout: Layout,
    private readonly messages: ScreenMessages,
  ) {
    const { first, count } = playedRows(layout);
    const zoom = Math.min(ROWS / count, COLUMNS.most / layout.maze.width);
    const columns = Math.max(layout.maze.width * zoom, COLUMNS.fewest);
    this.surface = new Surface(columns * TILE_SIZE, (HEADER + ROWS + FOOTER) * TILE_SIZE);
    this.sprites = new Sprites(this.surface.pen);
    this.painter = new ArcadeMaze(layout, this.sprites);
    this.zoom = zoom;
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
      this.drawBanners(frame);
    }
    pen.restore();
  }

  private drawBoard(frame: Frame, scale: number): void {
    const { layout, painter, sprites, zoom, origin } = this;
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
  }

  private drawBanners(frame: Frame): void {
    const { house, bonusPoint } = this.layout;
    const playerOne = { text: this.messages.playerOne, colour: COLOURS.points };
    if (frame.screen === Screen.Intro && house && this.fits(playerOne, house.doorPoint))
      this.announce(playerOne, this.heightOf(house.doorPoint));

    const banner = bannerOf(frame, this.messages);
    if (banner === null) return;
    // Under the house, it would hide what a learner has paused to look at.
    if (house && !frame.isLearning && this.fits(banner, bonusPoint)) {
      this.announce(banner, this.heightOf(bonusPoint));
    } else {
      // It takes the high score's place.
      this.sprites.pen.clearRect(
        (this.surface.width - HIGH_SCORE_WIDTH) / 2,
        0,
        HIGH_SCORE_WIDTH,
        HEADER * TILE_SIZE,
      );
      this.announce(banner, (HEADER * TILE_SIZE) / 2);
    }
  }

  /** Whether it hides no wall, in the middle of that row. The maze is scaled, and the letters are not. */
  private fits({ text }: Banner, { y }: Point): boolean {
    const { maze } = this.layout;
    const margins = 2 * this.painter.wallGap;
    const middle = { x: (maze.width * TILE_SIZE) / 2, y };
    const isHighEnough = (TILE_SIZE + margins) * this.zoom > BANNER_HEIGHT;
    return isHighEnough && isClearOfWalls(maze, middle, this.widthOf(text) / this.zoom - margins);
  }

  private announce({ text, colour }: Banner, y: number): void {
    const x = this.surface.width / 2;
    const width = this.widthOf(text);
    this.sprites.pen.clearRect(x - width / 2, y - BANNER_HEIGHT / 2, width, BANNER_HEIGHT);
    this.sprites.text({ x, y }, text, colour);
  }

  private heightOf(place: Point): number {
    return this.origin.y + onScreen(place).y * this.zoom;
  }

  private widthOf(text: string): number {
    return text.length * LETTER_WIDTH + 2;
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
      sprites.fruit({ x: surface.width - 12 - 15 * place, y }, bonusOf(level.number - shown + 1 + place));
    }
  }
}
