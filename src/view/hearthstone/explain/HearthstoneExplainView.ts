import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../model/core/Audience.js';
import type { HearthstoneTypes } from '../../../model/hearthstone/HearthstoneTypes.js';
import type { ReadonlyMinion } from '../../../model/hearthstone/minions/ReadonlyMinion.js';
import type { Readiness } from '../../../model/hearthstone/Readiness.js';
import { EXPLAIN_MESSAGES, type ExplainMessages } from '../../core/explain/ExplainMessages.js';
import { ExplainView } from '../../core/explain/ExplainView.js';
import { explanation } from '../../core/explain/explanation.js';
import type { Trace } from '../../core/explain/Trace.js';
import { GameScreen } from '../../core/play/GameScreen.js';
import { type Prompter, PROMPTER } from '../../core/play/Prompter.js';
import { CardText } from '../cards/CardText.js';

/** What a minion was at the last trace. */
type Seen = Readonly<{ readiness: Readiness; layers: number }>;

/**
 * `--explain`, with what only the fields can tell: which minion has changed state, and which has gained a decorator.
 * It compares each minion with what it was at the last trace.
 */
@injectable()
export class HearthstoneExplainView extends ExplainView<HearthstoneTypes> {
  private seen = new Map<ReadonlyMinion, Seen>();

  public constructor(
    @inject(CardText) private readonly text: CardText,
    @inject(GameScreen) screen: GameScreen<HearthstoneTypes>,
    @inject(PROMPTER) prompter: Prompter<HearthstoneTypes>,
    @inject(EXPLAIN_MESSAGES) messages: ExplainMessages,
  ) {
    super(screen, prompter, messages);
  }

  public override update(trace: Trace<HearthstoneTypes>): void {
    const view = (trace.kind === 'game' ? trace.game : this.game)?.viewFor(SPECTATOR);
    const minions = view ? [...view.ally.field, ...view.enemy.field] : [];

    const moved = minions.find((minion) => this.hasChangedState(minion));
    if (trace.kind === 'transition' && moved)
      super.update({ ...trace, from: `${this.nameOf(moved)} · ${trace.from}` });
    else super.update(trace);

    // Only a field's news brings a layer. After an undo, every minion is new, and none is told.
    if (trace.kind === 'notification') for (const minion of minions) this.explainLayers(minion);
    this.seen = new Map(
      minions.map((minion) => [minion, { readiness: minion.readiness, layers: minion.effects.length }]),
    );
  }

  private hasChangedState(minion: ReadonlyMinion): boolean {
    const before = this.seen.get(minion);
    return before !== undefined && before.readiness !== minion.readiness;
  }

  /** "Champion = Lifesteal(Charge(PrintedTraits))": each effect bears the name of its class. */
  private explainLayers(minion: ReadonlyMinion): void {
    if (minion.effects.length === (this.seen.get(minion)?.layers ?? 0)) return;
    let layers = 'PrintedTraits';
    for (const effect of minion.effects)
      layers = `${effect.charAt(0).toUpperCase()}${effect.slice(1)}(${layers})`;
    for (const line of explanation('Decorator', `${this.nameOf(minion)} = ${layers}`)) this.screen.note(line);
  }

  private nameOf({ name }: ReadonlyMinion): string {
    return this.text.messages.shortNames[name];
  }
}
