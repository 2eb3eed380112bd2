import { inject, injectable } from 'inversify';
import type { PacManEvent } from '../../../../model/pacman/full/PacManEvent.js';
import { Commentary } from '../../../core/realtime/Commentary.js';
import { wrap } from '../../../core/text/layout.js';
import { type Banner, bannerOf } from '../screen/bannerOf.js';
import { type ArcadeControls, STEERING_KEYS } from '../screen/ArcadeControls.js';
import { type Frame, Screen } from '../screen/Frame.js';
import { COLOURS } from '../screen/palette.js';
import { playedRows } from '../screen/playedRows.js';
import { SCREEN_MESSAGES, type ScreenMessages } from '../screen/ScreenMessages.js';
import { PacManNarrator } from '../story/PacManNarrator.js';
import { type Character, CHARACTER_SCREEN, characters, type CharacterScreen } from './CharacterScreen.js';
import type { FramedView } from './FramedView.js';
import { TextMaze } from './TextMaze.js';

const GUTTER = 2;
const PANEL = { columns: 22, rows: 14 } as const;
const MAX_NEWS = 30;

/** A piece of news. Its lines hang under its mark. */
type Entry = Readonly<{ mark: string; text: string; colour: string }>;

/**
 * The same game in characters: the maze, and beside it the figures and the latest news.
 * Turns the events of the board into that news.
 */
@injectable()
export class TerminalView implements FramedView {
  /** @composition */
  private maze: TextMaze | null = null;
  private controls: ArcadeControls | null = null;
  private news: Entry[] = [];
  private hasQuit = false;

  public constructor(
    @inject(CHARACTER_SCREEN) private readonly screen: CharacterScreen,
    @inject(PacManNarrator) private readonly narrator: PacManNarrator,
    @inject(Commentary) commentary: Commentary,
    @inject(SCREEN_MESSAGES) private readonly messages: ScreenMessages,
  ) {
    commentary.attach({
      update: ({ pattern, text }) => {
        this.report({ mark: '┆ ', text: `${pattern} ${text}`, colour: COLOURS.door });
      },
    });
  }

  /** A terminal never says that a key is let go, so each key is a tap. */
  public listen(controls: ArcadeControls): void {
    this.controls = controls;
    this.screen.open((key) => {
      const direction = STEERING_KEYS.get(key);
      if (direction !== undefined) controls.tap(direction);
      else if (key === 'p') controls.push('pause');
      else if (key === 'return' || key === 'space') controls.push('confirm');
      else if (key === 'escape') this.hasQuit = true;
    });
  }

  public update(event: PacManEvent): void {
    const sentence = this.narrator.tell(event);
    if (sentence !== null) this.report({ mark: '', text: sentence, colour: COLOURS.dim });
  }

  public draw(frame: Frame): void {
    const { screen, messages } = this;
    const { layout } = frame.game.board;
    const left = 2 * layout.maze.width + GUTTER;
    if (screen.columns < left + PANEL.columns || screen.rows < PANEL.rows) {
      this.askForRoom(left + PANEL.columns);
      return;
    }

    if (this.maze?.layout !== layout) this.maze = new TextMaze(layout);
    const banner =
      frame.screen === Screen.Title
        ? { text: messages.pressEnter, colour: COLOURS.pacMan }
        : bannerOf(frame, messages);
    const maze = this.maze.draw(frame, banner, screen.rows);
    const rows = Math.max(maze.length, PANEL.rows);
    // A maze may have no room for the banner, or a low window leave it out.
    const isInSight =
      banner !== null && this.maze.hasRoomFor(banner) && maze.length === playedRows(layout).count;
    const panel = this.panel(frame, isInSight ? null : banner, screen.columns - left, rows);
    const blank = characters(' '.repeat(left));
    screen.draw(
      Array.from({ length: rows }, (_, row) => [
        ...[...(maze[row] ?? []), ...blank].slice(0, left),
        ...(panel[row] ?? []),
      ]),
    );
  }

  public async nextFrame(): Promise<number | null> {
    const milliseconds = await this.screen.nextFrame();
    return this.hasQuit ? null : milliseconds;
  }

  public close(): void {
    this.screen.close();
  }

  private askForRoom(columns: number): void {
    const { screen } = this;
    this.controls?.lookAway();
    const text = this.messages.tooSmall(screen.columns, screen.rows, columns, PANEL.rows);
    screen.draw(wrap(text, screen.columns).map((line) => characters(line)));
  }

  private report(entry: Entry): void {
    this.news = [...this.news.slice(-MAX_NEWS), entry];
  }

  private panel(
    { game, player }: Frame,
    banner: Banner | null,
    columns: number,
    rows: number,
  ): Character[][] {
    const { messages } = this;
    const { scoreboard, level, bonus } = game.board;
    const figure = (label: string, value: string | number): Character[] =>
      characters(`${label.padEnd(8)}${value}`);
    const top = [
      characters('PAC-MAN', COLOURS.pacMan),
      characters(player === 'human' ? '' : messages.players[player], COLOURS.points),
      figure(messages.score, scoreboard.score),
      figure(messages.level, `${level.number} (${messages.bonuses[bonus.type]})`),
      figure(messages.lives, scoreboard.spareLives),
      characters(banner?.text.toUpperCase() ?? '', banner?.colour),
      ...messages.terminalKeys.map((keys) => characters(keys, COLOURS.dim)),
      [],
    ];
    return [...top, ...this.latestNews(columns, rows - top.length)];
  }

  /** The latest entries that fit whole, or else the start of the last one. */
  private latestNews(columns: number, rows: number): Character[][] {
    const shown: Character[][] = [];
    for (const { mark, text, colour } of this.news.toReversed()) {
      const lines = wrap(text, columns - mark.length).map((line, index) =>
        characters((index === 0 ? mark : ' '.repeat(mark.length)) + line, colour),
      );
      if (shown.length > 0 && shown.length + lines.length > rows) break;
      shown.unshift(...lines);
    }
    return shown.slice(0, rows);
  }
}
