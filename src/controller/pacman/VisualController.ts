import { ONLY_SEAT } from '../../model/core/realtime/RealTimeGame.js';
import { BoardState } from '../../model/pacman/BoardState.js';
import { isArcadeGame } from '../../model/pacman/isArcadeGame.js';
import type { Direction } from '../../model/pacman/maze/Direction.js';
import type { PacManTypes } from '../../model/pacman/PacManTypes.js';
import type { Button, Controls } from '../../view/pacman/screen/Controls.js';
import { Screen } from '../../view/pacman/screen/Frame.js';
import type { PacManView } from '../../view/pacman/screen/PacManView.js';
import type { TimedMatch } from '../core/realtime/TimedMatch.js';
import { GameAction } from './GameAction.js';
import { Joystick } from './Joystick.js';
import { LearnMode } from './LearnMode.js';
import { PacManController } from './PacManController.js';
import { ScreenSequence } from './ScreenSequence.js';

const STEERING: Readonly<Record<Direction, GameAction>> = {
  up: GameAction.Up,
  left: GameAction.Left,
  down: GameAction.Down,
  right: GameAction.Right,
};

/** The action that a board which stands still is waiting for. */
const CARRYING_ON: Readonly<Partial<Record<BoardState, GameAction>>> = {
  [BoardState.Initial]: GameAction.Start,
  [BoardState.LevelOver]: GameAction.NextLevel,
  [BoardState.LifeOver]: GameAction.NewLife,
};

/**
 * It needs neither `NextFrame` nor `Pause`, which only a started board accepts: its clock ticks, and can be
 * paused, during the animations too.
 *
 * @pattern MVC Controller
 * Adds a view to the controller that has none: keys become actions, and the game waits for each animation.
 */
export class VisualController extends PacManController implements Controls {
  /** @composition */
  private readonly screens: ScreenSequence = new ScreenSequence();
  /** @composition */
  private readonly joystick: Joystick = new Joystick();
  /** @composition */
  private readonly learnMode: LearnMode = new LearnMode(this, this.screens);

  public constructor(
    match: TimedMatch<PacManTypes>,
    newMatch: (() => TimedMatch<PacManTypes>) | null,
    private readonly view: PacManView,
  ) {
    super(match, newMatch);
    this.watch();
    if (match.origin === 'new' && this.timeline.isPlayedByHand) this.screens.show(Screen.Title);
    // A scenario may hand out points or lives, or take ghosts away.
    if (Object.keys(match.setup.scenario ?? {}).length > 0) this.timeline.isAssisted = true;
    if (match.origin === 'resumed' && !this.timeline.isOver()) this.pause();
    view.listen(this);
  }

  /** Whether the match is over, and its end has been shown. */
  public get isDone(): boolean {
    return this.timeline.isOver() && !this.screens.isBusy;
  }

  public override advance(milliseconds: number): void {
    super.advance(milliseconds);
    const { screens, game, isPaused, learnMode, timeline, player } = this;
    const { screen, age } = screens;
    this.view.draw({
      game,
      screen,
      age,
      isPaused,
      isLearning: learnMode.isOn,
      isSlow: learnMode.isSlow,
      isOver: timeline.isOver(),
      player,
      isPlainPlay: player === 'human' && !timeline.isAssisted && isArcadeGame(this.match.setup.settings),
    });
  }

  public override step(): void {
    if (this.screens.holdsPlay()) return;
    if (this.timeline.isPlayedByHand) this.playForHuman();
    if (this.learnMode.isOn) this.timeline.isAssisted = true;
    super.step();
    this.screens.follow(this.game.phase);
  }

  public press(direction: Direction): void {
    this.joystick.press(direction);
    this.wake();
  }

  public tap(direction: Direction): void {
    this.joystick.tap(direction);
    this.wake();
  }

  public release(direction: Direction): void {
    this.joystick.release(direction);
  }

  public push(button: Button): void {
    if (button === 'confirm') this.confirm();
    else if (button === 'pause') this.togglePause();
    else this.learnMode.push(button);
  }

  public override lookAway(): void {
    this.joystick.letGo();
    if (this.screens.screen !== Screen.Title && !this.timeline.isOver()) this.pause();
    else this.save();
  }

  protected override open(next: () => TimedMatch<PacManTypes>): void {
    super.open(next);
    this.watch();
  }

  private watch(): void {
    const { game } = this.timeline;
    game.watch(ONLY_SEAT, this.screens);
    game.watch(ONLY_SEAT, this.view);
    if (this.game.turn === 0) this.screens.show(Screen.Intro);
    else this.screens.jumpTo(this.game.phase);
  }

  /** As in the arcade, the game goes on by itself once a death or a cleared maze has been shown. */
  private playForHuman(): void {
    const { phase, board } = this.game;
    const direction = phase === BoardState.Started ? this.joystick.read(board) : null;
    const action = direction === null ? CARRYING_ON[phase] : STEERING[direction];
    if (action !== undefined) this.attempt(action);
  }

  /** A direction also starts or resumes the game, except in learn mode, where it can be tried frame by frame. */
  private wake(): void {
    if (this.screens.screen === Screen.Title || (this.isPaused && !this.learnMode.isOn)) this.carryOn();
  }

  /** Learn mode may have paused on the last frame: one key still starts the next game. */
  private confirm(): void {
    this.carryOn();
    if (this.screens.screen === Screen.GameOver) this.attempt(GameAction.NewGame);
  }

  private carryOn(): void {
    if (this.isPaused) this.receiveAction(GameAction.Resume);
    else if (this.screens.screen === Screen.Title) this.screens.show(Screen.Intro);
  }

  private togglePause(): void {
    if (this.isPaused) this.receiveAction(GameAction.Resume);
    else this.lookAway();
  }
}
