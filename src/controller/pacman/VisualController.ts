import { ONLY_SEAT } from '../../model/core/realtime/RealTimeGame.js';
import { BoardState } from '../../model/pacman/BoardState.js';
import type { Direction } from '../../model/pacman/maze/Direction.js';
import type { PacmanTypes } from '../../model/pacman/PacmanTypes.js';
import { type Button, type Controls, LEARNING_BUTTONS } from '../../view/pacman/Controls.js';
import type { PacManView } from '../../view/pacman/PacManView.js';
import { Screen } from '../../view/pacman/Scene.js';
import type { Session } from '../core/realtime/Session.js';
import { Director } from './Director.js';
import { GameAction } from './GameAction.js';
import { Joystick } from './Joystick.js';
import { PacmanController } from './PacmanController.js';

const SLOW_MOTION = 0.25;
const REWIND_SECONDS = 1;

/**
 * @pattern MVC Controller
 * Adds a view to the controller that has none: keys become actions, and the game waits for each animation.
 */
export class VisualController extends PacmanController implements Controls {
  /** @composition */
  private readonly director: Director = new Director();
  /** @composition */
  private readonly joystick: Joystick = new Joystick();
  private isLearning = false;

  private readonly buttons: Readonly<Record<Button, () => void>> = {
    confirm: this.confirm.bind(this),
    pause: this.togglePause.bind(this),
    learn: this.toggleLearning.bind(this),
    frame: this.showNextFrame.bind(this),
    slow: this.toggleSlowMotion.bind(this),
    rewind: this.goBack.bind(this),
  };

  public constructor(
    session: Session<PacmanTypes>,
    newSession: (() => Session<PacmanTypes>) | null,
    private readonly view: PacManView,
  ) {
    super(session, newSession);
    this.watch();
    if (session.origin === 'new' && this.timeline.isPlayedByHand) this.director.show(Screen.Title);
    if (session.origin === 'resumed' && !this.timeline.isOver()) this.pause();
    view.listen(this);
  }

  /** Whether the match is over, and its end has been shown. */
  public get isDone(): boolean {
    return this.timeline.isOver() && !this.director.isBusy;
  }

  public override advance(milliseconds: number): void {
    super.advance(milliseconds);
    const { director, game, isPaused, isLearning, speed, timeline } = this;
    const { screen, age } = director;
    const player =
      this.session.origin === 'replayed' ? 'save' : timeline.isPlayedByHand ? 'human' : 'autopilot';
    this.view.draw({
      game,
      screen,
      age,
      isPaused,
      isLearning,
      isSlow: speed < 1,
      isOver: timeline.isOver(),
      player,
    });
  }

  public override step(): void {
    if (this.director.holdsPlay()) return;
    if (this.timeline.isPlayedByHand) this.playForHuman();
    super.step();
    this.director.follow(this.game.state);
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
    if (this.isLearning || !LEARNING_BUTTONS.includes(button)) this.buttons[button]();
  }

  public lookAway(): void {
    this.joystick.letGo();
    if (this.director.screen !== Screen.Title && !this.timeline.isOver()) this.pause();
  }

  protected override open(session: Session<PacmanTypes>): void {
    super.open(session);
    this.watch();
  }

  private watch(): void {
    const { game } = this.timeline;
    game.watch(ONLY_SEAT, this.director);
    game.watch(ONLY_SEAT, this.view);
    if (this.game.turn === 0) this.director.show(Screen.Intro);
    else this.director.jumpTo(this.game.state);
  }

  /** As in the arcade, the game goes on by itself once a death or a cleared maze has been shown. */
  private playForHuman(): void {
    const { state, board } = this.game;
    if (state === BoardState.Started) {
      const direction = this.joystick.read(board);
      if (direction !== null) this.play({ kind: 'steer', direction });
    } else {
      for (const onlyMove of this.timeline.game.choices()) this.play(onlyMove);
    }
  }

  /** A direction also starts or resumes the game, except in learn mode, where it can be tried frame by frame. */
  private wake(): void {
    if (this.director.screen === Screen.Title || (this.isPaused && !this.isLearning)) this.confirm();
  }

  private confirm(): void {
    if (this.isPaused) this.receiveAction(GameAction.Resume);
    else if (this.director.screen === Screen.Title) this.director.show(Screen.Intro);
    else if (this.director.screen === Screen.GameOver) this.attempt(GameAction.NewGame);
  }

  private togglePause(): void {
    if (this.isPaused) this.receiveAction(GameAction.Resume);
    else this.lookAway();
  }

  private toggleLearning(): void {
    this.isLearning = !this.isLearning;
    this.setSpeed(1);
  }

  private showNextFrame(): void {
    this.pause();
    this.director.jumpTo(this.game.state);
    this.director.cutShort();
    this.step();
  }

  private toggleSlowMotion(): void {
    this.setSpeed(this.speed < 1 ? 1 : SLOW_MOTION);
  }

  private goBack(): void {
    this.rewind(REWIND_SECONDS);
    this.pause();
    this.director.jumpTo(this.game.state);
  }
}
