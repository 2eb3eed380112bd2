import { inject, injectable, multiInject } from 'inversify';
import { Game } from '../../model/hearthstone/Game.js';
import { HERO, type Hero } from '../../model/hearthstone/heroes/Hero.js';
import { TEXT_CONSOLE, type TextConsole } from '../../view/core/TextConsole.js';
import { GAME_VIEW, type GameView } from '../../view/hearthstone/GameView.js';
import { MoveController } from './MoveController.js';

/**
 * @pattern MVC Controller
 * The loop of the game: each player chooses a hero, then they take turns until the end.
 * @pattern DependencyInjection Client
 * Creates none of its collaborators: they come through its constructor, so a test can replace any of them.
 */
@injectable()
export class GameController {
  private hasLeft: boolean = false;

  public constructor(
    @inject(Game) private readonly game: Game,
    @multiInject(HERO) private readonly heroes: readonly Hero[],
    @inject(GAME_VIEW) private readonly view: GameView,
    @inject(TEXT_CONSOLE) private readonly input: TextConsole,
    @inject(MoveController) private readonly moves: MoveController,
  ) {}

  public async run(): Promise<void> {
    while (this.isGoingOn() && this.game.viewpoint().turn === 0) await this.askForHero();
    while (this.isGoingOn()) await this.playTurn();
    if (this.hasLeft) this.view.showGoodbye();
    this.input.close();
  }

  private async askForHero(): Promise<void> {
    this.view.showHeroes(
      this.game.viewpoint().seat,
      this.heroes.map((hero) => hero.name),
    );
    const line = await this.readLine();
    if (line === null) return;
    const hero = this.heroes[Number(line) - 1];
    if (hero === undefined) this.view.showWrongNumber(this.heroes.length);
    else this.game.chooseHero(hero);
  }

  /** Both players share the screen, so a hand is only shown once its owner is in front of it. */
  private async playTurn(): Promise<void> {
    const seat = this.game.viewpoint().seat;
    this.view.showHandOver(seat);
    await this.readLine();
    while (this.isGoingOn() && this.game.viewpoint().seat === seat) await this.askForMove();
  }

  /** Asks until a move is played, or the player leaves. */
  private async askForMove(): Promise<void> {
    this.view.showBoard(this.game.viewpoint());
    let line = await this.readLine();
    while (line !== null && !this.moves.obey(line)) line = await this.readLine();
  }

  /** `null` if the player leaves. */
  private async readLine(): Promise<string | null> {
    const line = (await this.input.readLine())?.trim().toLowerCase() ?? 'quitter';
    this.hasLeft = line === 'quitter';
    return this.hasLeft ? null : line;
  }

  private isGoingOn(): boolean {
    return !this.hasLeft && !this.game.isOver();
  }
}
