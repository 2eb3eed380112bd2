import { inject, injectable } from 'inversify';
import type { ReadonlyBoard, ReadonlyCounter } from '../../../../model/pacman/full/faces/ReadonlyBoard.js';
import type { ReadonlyGhost } from '../../../../model/pacman/full/faces/ReadonlyGhost.js';
import { type Language, LANGUAGE } from '../../../core/Language.js';
import { element } from '../../../core/realtime/page/element.js';
import { GHOST_COLOURS } from '../../ghostColours.js';
import type { Frame } from '../screen/Frame.js';
import { GHOST_NAMES } from '../screen/palette.js';
import { SCREEN_MESSAGES, type ScreenMessages } from '../screen/ScreenMessages.js';

type Label = keyof ScreenMessages['learning']['labels'];

const NONE = '—';

/** Learn mode, beside the maze: the clocks and counters that the arcade game hides. */
@injectable()
export class LearnPanel {
  public readonly root: HTMLElement = element('aside');
  private readonly messages: ScreenMessages['learning'];
  private shown = '';

  public constructor(
    @inject(SCREEN_MESSAGES) screenMessages: ScreenMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    this.messages = screenMessages.learning;
  }

  public draw({ game, isLearning }: Frame): void {
    const { messages, root } = this;
    root.hidden = !isLearning;
    const moment = `${game.turn} ${game.phase}`;
    if (!isLearning || moment === this.shown) return;
    this.shown = moment;
    const ghosts = game.board.ghosts.map((ghost) => this.ghostSection(ghost, game.board));
    root.replaceChildren(
      element('h2', '', messages.title),
      this.clocks(game.board),
      ...ghosts,
      element('p', '', messages.legend),
    );
  }

  private clocks({ frames, maze, timetable, fright, house }: ReadonlyBoard): HTMLElement {
    const framesLeft = timetable.framesLeft === Infinity ? '∞' : timetable.framesLeft;
    return this.list([
      ['frame', frames],
      ['dotsLeft', maze.numberOfDots],
      ['timetable', `${this.messages.states[timetable.state]} · ${framesLeft}`],
      ['fright', fright.framesLeft || NONE],
      ['noDotTimer', this.fraction(house.noDotTimer)],
      ['globalCounter', house.globalCounter ?? NONE],
    ]);
  }

  private ghostSection(ghost: ReadonlyGhost, { house }: ReadonlyBoard): HTMLElement {
    const { states, penStates, tactics } = this.messages;
    const target = ghost.target();
    const counter = house.dotCounters[ghost.type];
    const facts = this.list([
      ['mode', `${states[ghost.state]} · ${penStates[ghost.penState]}`],
      ['target', target === null ? NONE : `(${target.row}, ${target.column})`],
      ['speed', `${(ghost.speed / 100).toLocaleString(this.language, { minimumFractionDigits: 2 })} px`],
      ['dotCounter', house.globalCounter === null ? this.fraction(counter) : NONE],
    ]);
    const name = GHOST_NAMES[ghost.type] + (ghost.elroy > 0 ? ` · Elroy ${ghost.elroy}` : '');
    const heading = element('h3', '', name, element('small', '', tactics[ghost.type]));
    const section = element('section', '', heading, facts);
    section.style.color = GHOST_COLOURS[ghost.type];
    return section;
  }

  private list(facts: readonly (readonly [Label, string | number])[]): HTMLElement {
    const cells = facts.flatMap(([label, value]) => [
      element('dt', '', this.messages.labels[label]),
      element('dd', label, String(value)),
    ]);
    return element('dl', '', ...cells);
  }

  private fraction({ value, limit }: ReadonlyCounter): string {
    return `${value} / ${limit}`;
  }
}
