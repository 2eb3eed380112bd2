import { inject, injectable } from 'inversify';
import { Chance } from '../../model/core/Chance.js';
import { Game } from '../../model/uno/Game.js';
import { IllegalMove } from '../../model/uno/IllegalMove.js';
import { ComputerPlayer } from '../../model/uno/players/ComputerPlayer.js';
import type { Player } from '../../model/uno/players/Player.js';
import { Mode } from '../../model/uno/rules/Mode.js';
import { RULES_FACTORY, type RulesFactory } from '../../model/uno/rules/RulesFactory.js';
import { Tactician } from '../../model/uno/strategies/Tactician.js';
import { GAME_VIEW, type GameView } from '../../view/uno/GameView.js';
import { HUMAN_SEAT } from '../../view/uno/words.js';
import { AnswerReader } from './AnswerReader.js';
import { HumanPlayer } from './HumanPlayer.js';
import { PlayerLeft } from './PlayerLeft.js';

/**
 * @pattern MVC Controller
 * Sets the game up as the human wants it, then has it play one move after another, until the end.
 * @pattern Factory Client
 * Orders the rules for the mode that the human picked, without knowing what it changes.
 * @pattern DependencyInjection Client
 * Is handed its services through its constructor, so a test can replace any of them.
 */
@injectable()
export class GameController {
  /** UNO is for 2 to 10 players. */
  private static readonly OPPONENTS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

  public constructor(
    @inject(Game) private readonly game: Game,
    @inject(RULES_FACTORY) private readonly rulesFactory: RulesFactory,
    @inject(Tactician) private readonly tactician: Tactician,
    @inject(Chance) private readonly chance: Chance,
    @inject(GAME_VIEW) private readonly view: GameView,
    @inject(AnswerReader) private readonly answers: AnswerReader,
  ) {}

  public async run(): Promise<void> {
    try {
      await this.setUp();
      while (!this.game.isOver()) await this.playNextMove();
      this.view.showGameOver();
    } catch (error) {
      if (!(error instanceof PlayerLeft)) throw error;
      this.view.showGoodbye();
    }
    this.answers.close();
  }

  private async setUp(): Promise<void> {
    this.view.askForOpponents(GameController.OPPONENTS.length);
    const opponents = await this.answers.readChoice(GameController.OPPONENTS);
    this.view.askForMode();
    const mode = await this.answers.readChoice([Mode.Standard, Mode.OneRound]);

    const players: Player[] = [new HumanPlayer(HUMAN_SEAT, this.view, this.answers)];
    for (let seat = 1; seat <= opponents; seat++)
      players.push(new ComputerPlayer(seat, this.tactician, this.chance));
    this.game.start(players, this.rulesFactory.create(mode, players.length), this.chance);
  }

  /** After a refusal the phase is the same, so it asks the same question again. */
  private async playNextMove(): Promise<void> {
    try {
      await this.game.playNextMove();
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      this.view.showRefusal(error.refusal);
    }
  }
}
