import { inject, injectable } from 'inversify';
import type { PacManEvent } from '../../../../model/pacman/full/PacManEvent.js';
import { GhostState } from '../../../../model/pacman/ghosts/GhostState.js';
import type { ReadonlyBoard } from '../../../../model/pacman/full/faces/ReadonlyBoard.js';
import type { Observer } from '../../../../patterns/observer/Observer.js';
import { Synthesiser } from '../../../core/realtime/page/Synthesiser.js';
import type { Sound } from '../../../core/realtime/Sound.js';
import { FREEZE_FRAMES, Screen, type Frame } from '../screen/Frame.js';
import { CHOMPS, DEATH, EFFECTS, EYES, FRIGHT, OPENING, siren } from './sounds.js';

/** Gives each event of the board its sound: the rules do not know that the game makes any. */
@injectable()
export class Soundtrack implements Observer<PacManEvent> {
  private chomps = 0;
  private previous: Frame | null = null;

  public constructor(@inject(Synthesiser) private readonly synthesiser: Synthesiser) {}

  public update({ kind }: PacManEvent): void {
    const isDot = kind === 'eat-small-dot' || kind === 'eat-big-dot';
    const sound = isDot ? CHOMPS[this.chomps++ % 2] : EFFECTS[kind];
    if (sound) this.synthesiser.play(sound);
  }

  /** The sounds that go with a screen, and not with an event. */
  public accompany(frame: Frame): void {
    const { synthesiser, previous } = this;
    const reaches = (screen: Screen, age: number): boolean =>
      frame.screen === screen && frame.age >= age && (previous?.screen !== screen || previous.age < age);
    if (frame.isPaused && previous?.isPaused === false) synthesiser.hush();
    if (reaches(Screen.Intro, 0)) for (const voice of OPENING) synthesiser.play(voice);
    if (reaches(Screen.Dying, FREEZE_FRAMES)) synthesiser.play(DEATH);
    if (frame.screen === Screen.Playing && !frame.isPaused && !frame.isOver)
      synthesiser.sustain(this.background(frame.game.board));
    this.previous = frame;
  }

  private background({ ghosts, isFrightOn, maze, layout }: ReadonlyBoard): Sound {
    if (ghosts.some(({ state }) => state === GhostState.Dead)) return EYES;
    return isFrightOn ? FRIGHT : siren(1 - maze.numberOfDots / layout.maze.numberOfDots);
  }
}
