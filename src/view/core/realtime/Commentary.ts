import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { EXPLAIN_MESSAGES, type ExplainMessages } from '../explain/ExplainMessages.js';
import type { Trace } from '../explain/Trace.js';
import { wordReason } from '../play/Prompter.js';
import { excerpt } from '../text/printable.js';
import { type Commentator, COMMENTATOR } from './Commentator.js';

/** What one pattern has just done. */
export type Remark = Readonly<{ pattern: string; text: string }>;

/** `--explain` for a real-time game: puts each trace into words, for whichever terminal view listens. */
@injectable()
export class Commentary extends EventPublisher<Remark> implements Observer<Trace<GameTypes>> {
  /** By pattern. */
  private readonly latest = new Map<string, string>();

  public constructor(
    @inject(COMMENTATOR) private readonly commentator: Commentator<GameTypes>,
    @inject(EXPLAIN_MESSAGES) private readonly messages: ExplainMessages,
  ) {
    super();
  }

  public update(trace: Trace<GameTypes>): void {
    const { messages, commentator } = this;
    if (trace.kind === 'transition') this.notify({ pattern: 'State', text: `${trace.from} → ${trace.to}` });

    if (trace.kind === 'notification')
      this.remarkIfNew('Observer', messages.notification(trace.by, trace.event, trace.observers));
    if (trace.kind === 'decision') {
      const { move, reason } = trace.decision;
      const why = wordReason(reason, commentator);
      this.remarkIfNew('Strategy', messages.decision(excerpt(trace.by), commentator.describe(move), why));
    }
  }

  /** A strategy waits, or a dot is eaten, several times a second: what merely repeats itself is told once. */
  private remarkIfNew(pattern: string, text: string): void {
    if (this.latest.get(pattern) !== text) this.notify({ pattern, text });
    this.latest.set(pattern, text);
  }
}
