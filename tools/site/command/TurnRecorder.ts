import { inject, injectable } from 'inversify';
import { Strategies } from '../../../src/app/core/Strategies.js';
import { Tracer } from '../../../src/controller/core/explain/Tracer.js';
import { GAME_FACTORY, type GameFactory } from '../../../src/model/core/GameFactory.js';
import type { GameTypes } from '../../../src/model/core/GameTypes.js';
import { Match } from '../../../src/model/core/Match.js';
import type { ReadonlyGame } from '../../../src/model/core/ReadonlyGame.js';
import type { Seat } from '../../../src/model/core/Seat.js';
import type { Setup } from '../../../src/model/core/Setup.js';
import type { Observer } from '../../../src/patterns/observer/Observer.js';
import { EXPLAIN_MESSAGES, type ExplainMessages } from '../../../src/view/core/explain/ExplainMessages.js';
import type { Trace } from '../../../src/view/core/explain/Trace.js';
import { BOARD_PAINTER, type BoardPainter } from '../../../src/view/core/play/BoardPainter.js';
import { type Cast, HUMAN } from '../../../src/view/core/play/Cast.js';
import { castOf } from '../../../src/view/core/play/castOf.js';
import { Journal } from '../../../src/view/core/play/Journal.js';
import { type Narrator, NARRATOR } from '../../../src/view/core/play/Narrator.js';
import { PLAY_MESSAGES, type PlayMessages } from '../../../src/view/core/play/PlayMessages.js';
import { type Prompter, PROMPTER, wordReason } from '../../../src/view/core/play/Prompter.js';
import { unpainted } from '../../../src/view/core/text/paint.js';
import type { TurnStep } from '../GameDemo.js';
import { runningMethods } from './runningMethods.js';

type View = GameTypes['view'];
type Watched = Readonly<{
  game: ReadonlyGame<GameTypes>;
  seat: Seat;
  cast: Cast;
  journal: Journal<GameTypes>;
}>;

/** Listens to the tracer, and keeps what one seat would see at each trace of the first turn in which it moves. */
@injectable()
export class TurnRecorder implements Observer<Trace<GameTypes>> {
  private steps: TurnStep[] = [];
  private unseen: Extract<Trace<GameTypes>, { kind: 'creation' }>[] = [];
  private states = new Map<string, string>();
  private watched: Watched | null = null;
  private turn = 0;
  private hasMoved = false;
  private isOver = false;

  public constructor(
    @inject(GAME_FACTORY) private readonly games: GameFactory<GameTypes>,
    @inject(Strategies) private readonly strategies: Strategies,
    @inject(Tracer) private readonly tracer: Tracer,
    @inject(BOARD_PAINTER) private readonly painter: BoardPainter<GameTypes>,
    @inject(NARRATOR) private readonly narrator: Narrator<GameTypes>,
    @inject(PROMPTER) private readonly prompter: Prompter<GameTypes>,
    @inject(EXPLAIN_MESSAGES) private readonly messages: ExplainMessages,
    @inject(PLAY_MESSAGES) private readonly playMessages: PlayMessages,
  ) {}

  public record(setup: Setup<GameTypes>): TurnStep[] {
    this.tracer.attach(this);
    const match = new Match(this.games.create(setup), setup.seed);
    const strategy = this.tracer.trace(this.strategies.suggester);
    this.watch(match.game, match.game.seatToAct(), setup.seats);
    match.game.start();
    while (!this.isOver && !match.isOver()) match.playWith(strategy);
    return this.recording();
  }

  /** Takes the place of the seat that is about to act. */
  private watch(game: ReadonlyGame<GameTypes>, seat: Seat, seats: number): void {
    const players = Array.from({ length: seats }, (_, other) => (other === seat ? HUMAN : ''));
    const cast = castOf(players, this.playMessages);
    this.watched = { game, seat, cast, journal: new Journal(this.narrator, cast, seat) };
    game.watch(seat, this.watched.journal);
    this.whoEntered('', game.viewFor(seat), cast);
  }

  public update(trace: Trace<GameTypes>): void {
    if (trace.kind === 'game' || trace.kind === 'undo' || trace.kind === 'decoration') return;
    if (this.watched === null || this.isOver) return;
    const { game, seat, cast } = this.watched;
    const view = game.viewFor(seat);
    this.collectNews();
    if (trace.kind === 'creation') this.unseen.push(trace);
    this.unseen = this.unseen.filter(({ product }) => !product.isVisibleIn(view));
    if (view.turn !== this.turn) this.isOver = this.hasMoved;
    // The transition into the next turn is the last step of this one.
    if (this.isOver && trace.kind !== 'transition') return;
    if (view.turn !== this.turn && !this.isOver) this.steps = [];
    this.turn = view.turn;
    this.hasMoved ||= trace.kind === 'move' && view.seatToAct === seat && view.turn > 0;

    const whose = this.whoEntered(trace.kind === 'transition' ? trace.to : '', view, cast);
    this.steps.push({
      action: trace.kind === 'transition' ? { ...trace, whose } : trace,
      sentence: (whose === undefined ? '' : `${whose} · `) + unpainted(this.sentenceOf(trace, view)),
      calls: runningMethods(),
      board: this.painter.paint(view, cast, 'compact'),
      news: [],
    });
  }

  /** Among things that each have a state, the one that has entered that of this class since the last trace. */
  private whoEntered(stateClass: string, view: View, cast: Cast): string | undefined {
    const before = this.states;
    this.states = this.painter.states?.(view, cast) ?? before;
    const changes = [...this.states].filter(([holder, state]) => before.get(holder) !== state);
    return changes.find(([, state]) => stateClass.toLowerCase().startsWith(state))?.[0];
  }

  /** Without the events for which the journal has no line, nor what was made for another seat or for a copy of the game. */
  private recording(): TurnStep[] {
    this.collectNews();
    return this.steps
      .filter(({ action }) => !this.unseen.some((creation) => creation === action))
      .filter(({ action, news }) => action.kind !== 'notification' || news.length > 0);
  }

  /** The tracer hears of an event before the journal does, so its line is only there at the next trace. */
  private collectNews(): void {
    const news = this.watched?.journal.take(0) ?? [];
    const last = this.steps.at(-1);
    if (last && !this.isOver) this.steps.splice(-1, 1, { ...last, news: [...last.news, ...news] });
  }

  private sentenceOf(
    trace: Exclude<Trace<GameTypes>, { kind: 'game' | 'undo' | 'decoration' }>,
    view: View,
  ): string {
    switch (trace.kind) {
      case 'transition':
        return `${trace.from} → ${trace.to}`;
      case 'notification':
        return this.messages.notification(trace.by, trace.event, trace.observers);
      case 'creation':
        return this.messages.creation(trace.by, trace.product.description);
      case 'move':
        return `${trace.by}.play(${this.prompter.describe(trace.move, view)})`;
      case 'decision': {
        const { move, reason } = trace.decision;
        const choice = this.prompter.describe(move, view);
        return this.messages.decision(trace.by, choice, wordReason(reason, this.prompter));
      }
    }
  }
}
