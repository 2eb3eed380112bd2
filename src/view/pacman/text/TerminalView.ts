import { inject, injectable } from 'inversify';
import type { BoardEvent } from '../../../model/pacman/BoardEvent.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import { Commentary } from '../../core/realtime/Commentary.js';
import { wrap } from '../../core/text/layout.js';
import { type Banner, bannerOf } from '../bannerOf.js';
import { type Controls, STEERING_KEYS } from '../Controls.js';
import type { PacManView } from '../PacManView.js';
import { COLOURS } from '../palette.js';
import { type Scene, Screen } from '../Scene.js';
import { SCREEN_MESSAGES, type ScreenMessages } from '../ScreenMessages.js';
import { PacmanNarrator } from '../story/PacmanNarrator.js';
import { type Character, CHARACTER_SCREEN, characters, type CharacterScreen } from './CharacterScreen.js';
import { TextMaze } from './TextMaze.js';

const GUTTER = 2;
const PANEL = { columns: 22, rows: 14 } as const;
const MAX_NEWS = 30;

/**
 * @pattern MVC View
 * The same game in characters: the maze, and beside it the figures and the latest news.
 * @pattern Observer ConcreteObserver
 * Turns the events of the board into that news.
 */
@injectable()
export class TerminalView implements PacManView {
  private readonly messages: ScreenMessages;
  /** @composition */
  private maze: TextMaze | null = null;
  private controls: Controls | null = null;
  private news: Banner[] = [];
  private hasQuit = false;

  public constructor(
    @inject(CHARACTER_SCREEN) private readonly screen: CharacterScreen,
    @inject(PacmanNarrator) private readonly narrator: PacmanNarrator,
    @inject(Commentary) commentary: Commentary,
    @inject(LANGUAGE) language: Language,
  ) {
    this.messages = SCREEN_MESSAGES[language];
    commentary.attach({
      update: ({ pattern, text }) => {
        this.report(`${pattern} ${text}`, COLOURS.door);
      },
    });
  }

  /** A terminal never says that a key is let go, so each key is a tap. */
  public listen(controls: Controls): void {
    this.controls = controls;
    this.screen.open((key) => {
      const direction = STEERING_KEYS.get(key);
      if (direction !== undefined) controls.tap(direction);
      else if (key === 'p') controls.push('pause');
      else if (key === 'return' || key === 'space') controls.push('confirm');
      else if (key === 'escape') this.hasQuit = true;
    });
  }

  public update(event: BoardEvent): void {
    const sentence = this.narrator.tell(event);
    if (sentence !== null) this.report(sentence, COLOURS.dim);
  }

  public draw(scene: Scene): void {
    const { screen, messages } = this;
    const { layout } = scene.game.board;
    if (this.maze?.layout !== layout) this.maze = new TextMaze(layout);
    const banner =
      scene.screen === Screen.Title
        ? { text: messages.pressEnter, colour: COLOURS.pacMan }
        : bannerOf(scene, messages);
    const maze = this.maze.draw(scene, banner);
    const left = 2 * layout.maze.width + GUTTER;
    const [columns, rows] = [left + PANEL.columns, Math.max(maze.length, PANEL.rows)];

    if (screen.columns < columns || screen.rows < rows) {
      this.controls?.lookAway();
      screen.draw(
        wrap(messages.tooSmall(screen.columns, screen.rows, columns, rows), screen.columns).map((line) =>
          characters(line),
        ),
      );
      return;
    }
    const panel = this.panel(scene, layout.house === null ? banner : null, screen.columns - left, rows);
    const blank = characters(' '.repeat(left));
    screen.draw(
      Array.from({ length: rows }, (_, row) => [
        ...[...(maze[row] ?? []), ...blank].slice(0, left),
        ...(panel[row] ?? []),
      ]),
    );
  }

  /** `null` once the player has left. */
  public async nextFrame(): Promise<number | null> {
    const milliseconds = await this.screen.nextFrame();
    return this.hasQuit ? null : milliseconds;
  }

  public close(): void {
    this.screen.close();
  }

  private report(text: string, colour: string): void {
    this.news = [...this.news.slice(-MAX_NEWS), { text, colour }];
  }

  private panel(
    { game, player }: Scene,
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
      figure(messages.lives, scoreboard.lives),
      characters(banner?.text.toUpperCase() ?? '', banner?.colour),
      ...messages.terminalKeys.map((keys) => characters(keys, COLOURS.dim)),
      [],
    ];
    const news = this.news.flatMap(({ text, colour }) =>
      wrap(text, columns).map((line) => characters(line, colour)),
    );
    return [...top, ...news.slice(top.length - rows)];
  }
}
