import { inject, injectable } from 'inversify';
import type { Audience } from '../../../model/core/Audience.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { GameScreen } from '../play/GameScreen.js';
import { type Prompter, PROMPTER, wordReason } from '../play/Prompter.js';
import { excerpt } from '../text/printable.js';
import { EXPLAIN_MESSAGES, type ExplainMessages } from './ExplainMessages.js';
import { explanation } from './explanation.js';
import type { Product, Trace } from './Trace.js';

type Creation<G extends GameTypes> = Readonly<{ by: string; product: Product<G>; toldTo: Set<Audience> }>;

/** `--explain`: adds a line to the news for each thing that a pattern does. */
@injectable()
export class ExplainView<G extends GameTypes> implements Observer<Trace<G>> {
  private readonly creations = new Map<string, Creation<G>>();
  private game: ReadonlyGame<G> | null = null;

  public constructor(
    @inject(GameScreen) private readonly screen: GameScreen<G>,
    @inject(PROMPTER) private readonly prompter: Prompter<G>,
    @inject(EXPLAIN_MESSAGES) private readonly messages: ExplainMessages,
  ) {}

  public update(trace: Trace<G>): void {
    if (trace.kind === 'creation') this.creations.set(trace.product.id, { ...trace, toldTo: new Set() });
    else if (trace.kind === 'game') this.game = trace.game;
    else for (const audience of this.screen.audiences) this.explain(trace, audience);
  }

  private explain(trace: Trace<G>, audience: Audience): void {
    const view = this.game?.viewFor(audience);
    if (view === undefined) return;
    for (const { by, product, toldTo } of this.creations.values()) {
      if (toldTo.has(audience) || !product.isVisibleIn(view)) continue;
      toldTo.add(audience);
      this.write('Factory', this.messages.creation(by, product.description), audience);
    }
    if (trace.kind === 'transition') {
      const whose = trace.whose === undefined ? '' : `${trace.whose} · `;
      this.write('State', `${whose}${trace.from} → ${trace.to}`, audience);
    }
    if (trace.kind === 'decoration') this.write('Decorator', `${trace.whose} = ${trace.layers}`, audience);
    if (trace.kind === 'notification') {
      this.write('Observer', this.messages.notification(trace.by, trace.event, trace.observers), audience);
    }
    if (trace.kind === 'decision') {
      const { move, reason } = trace.decision;
      const choice = this.prompter.describe(move, view);
      const why = wordReason(reason, this.prompter);
      this.write('Strategy', this.messages.decision(excerpt(trace.by), choice, why), audience);
    }
  }

  private write(pattern: string, text: string, audience: Audience): void {
    for (const line of explanation(pattern, text)) this.screen.note(line, [audience]);
  }
}
