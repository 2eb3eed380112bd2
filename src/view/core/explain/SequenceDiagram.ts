import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import { SPECTATOR } from '../../../model/core/Seat.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { LANGUAGE, type Language } from '../Language.js';
import { MANUAL, type Manual } from '../play/Manual.js';
import { PROMPTER, type Prompter } from '../play/Prompter.js';
import { EXPLAIN_MESSAGES } from './ExplainMessages.js';
import type { Trace } from './Trace.js';

/** How a diagram written here begins, so that no other file is ever taken for one. */
export const SEQUENCE_MARK = "@startuml\n' Recorded by pookemon --sequence";

type RecordedTurn = Readonly<{ turn: number; lines: string[] }>;

/** `--sequence`: records each turn as PlantUML, and keeps the last one that was played in full. */
@injectable()
export class SequenceDiagram<G extends GameTypes> implements Observer<Trace<G>> {
  private game: ReadonlyGame<G> | null = null;
  private gameClass = '';
  private current: RecordedTurn | null = null;
  private complete: RecordedTurn | null = null;

  /** A move that follows no strategy's decision is a human's. */
  private caller = 'PromptController';

  public constructor(
    @inject(PROMPTER) private readonly prompter: Prompter<G>,
    @inject(MANUAL) private readonly manual: Manual,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  public update(trace: Trace<G>): void {
    if (trace.kind === 'game') [this.game, this.gameClass] = [trace.game, trace.by];
    const view = this.game?.viewFor(SPECTATOR);
    if (view === undefined) return;
    if (view.turn !== this.current?.turn) {
      // A turn that undo left is not complete, and the opening is no turn.
      if (this.current && this.current.turn > 0 && view.turn > this.current.turn)
        this.complete = this.current;
      this.current = { turn: view.turn, lines: [] };
    }
    this.current.lines.push(...this.messagesOf(trace, view));
  }

  /** `null` until a turn has been played in full. */
  public lastTurn(): { turn: number; plantUml: string } | null {
    const recorded = this.game?.result() ? this.current : this.complete;
    if (recorded === null) return null;
    const title = EXPLAIN_MESSAGES[this.language].sequenceTitle(this.manual.title, recorded.turn);
    const lines = [
      SEQUENCE_MARK,
      `title ${title}`,
      'hide footbox',
      ...this.participants(recorded.lines),
      ...recorded.lines,
    ];
    return { turn: recorded.turn, plantUml: `${lines.join('\n')}\n@enduml\n` };
  }

  /** The controllers stand on the left, even when the turn begins in the model. */
  private participants(lines: readonly string[]): string[] {
    const controllers = ['PlayController', 'PromptController'].filter((name) =>
      lines.some((line) => line.startsWith(name)),
    );
    return [...controllers, this.gameClass].map((name) => `participant ${name}`);
  }

  private messagesOf(trace: Trace<G>, view: G['view']): string[] {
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
      return [`${game} -> ${by} : moveTo(…)`, `hnote over ${by} : ${trace.to}`];
    if (trace.kind !== 'notification') return [];
    const updates = trace.observers.map((observer) => `${by} -> ${observer} : update(${trace.event})`);
    return [`${game} -> ${by} : notify(${trace.event})`, ...updates];
  }
}
