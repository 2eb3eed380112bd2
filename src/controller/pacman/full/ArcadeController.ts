import { ONLY_SEAT } from '../../../model/core/realtime/RealTimeGame.js';
import { BoardState } from '../../../model/pacman/board/BoardState.js';
import { isArcadeGame } from '../../../model/pacman/full/isArcadeGame.js';
import type { PacManSeatView } from '../../../model/pacman/full/PacManSeatView.js';
import type { PacManTypes } from '../../../model/pacman/full/PacManTypes.js';
import type { Direction } from '../../../model/pacman/maze/Direction.js';
import type { ArcadeView } from '../../../view/pacman/full/screen/ArcadeView.js';
import type { Button, ArcadeControls } from '../../../view/pacman/full/screen/ArcadeControls.js';
import { Screen } from '../../../view/pacman/full/screen/Frame.js';
import { RealTimeController } from '../../core/realtime/RealTimeController.js';
import type { TimedMatch } from '../../core/realtime/TimedMatch.js';
import { Joystick } from './Joystick.js';
import { LearnMode } from './LearnMode.js';
import { ScreenSequence } from './ScreenSequence.js';

/** The full game's controller: keys become moves, and the game waits for each animation. */
export class ArcadeController extends RealTimeController<PacManTypes> implements ArcadeControls {
  /** @composition */
  private readonly screens: ScreenSequence = new ScreenSequence();
  /** @composition */
  private readonly joystick: Joystick = new Joystick();
  /** @composition */
  private readonly learnMode: LearnMode = new LearnMode(this, this.screens);

  public constructor(
    match: TimedMatch<PacManTypes>,
    /** `null` where only one game is played. */
    private readonly newMatch: (() => TimedMatch<PacManTypes>) | null,
    private readonly view: ArcadeView,
  ) {
    super(match);
    this.watch();
    if (match.origin === 'new' && this.timeline.isPlayedByHand) this.screens.show(Screen.Title);
    // A scenario may hand out points or lives, or take ghosts away.
    if (Object.keys(match.setup.scenario ?? {}).length > 0) this.timeline.isAssisted = true;
    if (match.origin === 'resumed' && !this.timeline.isOver()) this.pause();
    view.listen(this);
  }

  public get game(): PacManSeatView {
    return this.timeline.game.viewFor(ONLY_SEAT);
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
    if (phase === BoardState.Started) {
      const direction = this.joystick.read(board);
      if (direction !== null) this.play({ kind: 'steer', direction });
    } else {
      for (const move of this.timeline.game.choices()) this.play(move);
    }
  }

  /** A direction also starts or resumes the game, except in learn mode, where it can be tried frame by frame. */
  private wake(): void {
    if (this.screens.screen === Screen.Title || (this.isPaused && !this.learnMode.isOn)) this.carryOn();
  }

  /** Learn mode may have paused on the last frame: one key still starts the next game. */
  private confirm(): void {
    this.carryOn();
    if (this.screens.screen === Screen.GameOver && this.newMatch) this.open(this.newMatch);
  }

  private carryOn(): void {
    if (this.isPaused) this.resume();
    else if (this.screens.screen === Screen.Title) this.screens.show(Screen.Intro);
  }

  private togglePause(): void {
    if (this.isPaused) this.resume();
    else this.lookAway();
  }
}
