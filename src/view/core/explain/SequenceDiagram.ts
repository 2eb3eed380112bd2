import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../model/core/Audience.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { type Manual, MANUAL } from '../play/Manual.js';
import { type Prompter, PROMPTER } from '../play/Prompter.js';
import { EXPLAIN_MESSAGES, type ExplainMessages } from './ExplainMessages.js';
import type { Trace } from './Trace.js';

/** How a diagram written here begins, so that no other file is ever taken for one. */
export const SEQUENCE_MARK = "@startuml\n' Recorded by pookemon --sequence";

/** What one trace adds to the diagram. */
type Step = Readonly<{ turn: number; isMove: boolean; lines: readonly string[] }>;

/** `--sequence`: records the game as PlantUML, and draws the last turn that was played in full. */
@injectable()
export class SequenceDiagram<G extends GameTypes> implements Observer<Trace<G>> {
  private game: ReadonlyGame<G> | null = null;
  private gameClass = '';
  private readonly steps: Step[] = [];

  /** A move that follows no strategy's decision is a human's. */
  private caller = 'PromptController';

  public constructor(
    @inject(PROMPTER) private readonly prompter: Prompter<G>,
    @inject(MANUAL) private readonly manual: Manual,
    @inject(EXPLAIN_MESSAGES) private readonly messages: ExplainMessages,
  ) {}

  public update(trace: Trace<G>): void {
    if (trace.kind === 'game') [this.game, this.gameClass] = [trace.game, trace.by];
    const view = this.game?.viewFor(SPECTATOR);
    if (view === undefined) return;
    if (trace.kind === 'undo') this.forget(trace.moves);
    else
      this.steps.push({ turn: view.turn, isMove: trace.kind === 'move', lines: this.linesOf(trace, view) });
  }

  /** `null` until a turn has been played in full. The opening is no turn. */
  public lastTurn(): { turn: number; plantUml: string } | null {
    const unfinished = this.game?.result() ? null : this.game?.viewFor(SPECTATOR).turn;
    const turn = this.steps.findLast((step) => step.turn !== unfinished)?.turn ?? 0;
    if (turn === 0) return null;
    const messages = this.steps.filter((step) => step.turn === turn).flatMap((step) => step.lines);
    const title = this.messages.sequenceTitle(this.manual.title, turn);
    const heading = [SEQUENCE_MARK, `title ${title}`, 'hide footbox'];
    const lines = [...heading, ...this.participants(messages), ...messages];
    return { turn, plantUml: `${lines.join('\n')}\n@enduml\n` };
  }

  /** Drops the last moves, with all that they caused. */
  private forget(moves: number): void {
    for (let count = 0; count < moves; count++)
      this.steps.splice(this.steps.findLastIndex(({ isMove }) => isMove));
  }

  /** The controllers stand on the left, even when the turn begins in the model. */
  private participants(lines: readonly string[]): string[] {
    const controllers = ['PlayController', 'PromptController'].filter((name) =>
      lines.some((line) => line.startsWith(name)),
    );
    return [...controllers, this.gameClass].map((name) => `participant ${name}`);
  }

  private linesOf(trace: Trace<G>, view: G['view']): string[] {
    const game = this.gameClass;
    const by = trace.by.replace(/\W/g, '_') || 'Strategy'; // A student's class may have any name.
    if (trace.kind === 'decision') {
      this.caller = 'PlayController';
      return [`PlayController -> ${by} : decide(situation)`, `${by} --> PlayController : decision`];
    }
    if (trace.kind === 'move') {
      const line = `${this.caller} -> ${game} : play(${this.prompter.describe(trace.move, view)})`;
      this.caller = 'PromptController';
      return ['|||', line];
    }
    if (trace.kind === 'transition')
      return [`${game} -> ${by} : ${trace.method ?? 'moveTo'}(…)`, `hnote over ${by} : ${trace.to}`];
    if (trace.kind !== 'notification') return [];
    const updates = trace.observers.map((observer) => `${by} -> ${observer} : update(${trace.event})`);
    return [`${game} -> ${by} : notify(${trace.event})`, ...updates];
  }
}
