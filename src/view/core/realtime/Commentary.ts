import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { EXPLAIN_MESSAGES, type ExplainMessages } from '../explain/ExplainMessages.js';
import type { Trace } from '../explain/Trace.js';
import { LANGUAGE, type Language } from '../Language.js';
import { excerpt } from '../text/printable.js';

/** What one pattern has just done. */
export type Remark = Readonly<{ pattern: string; text: string }>;

/** `--explain` for a real-time game: puts each trace into words, for whichever terminal view listens. */
@injectable()
export class Commentary extends EventPublisher<Remark> implements Observer<Trace<GameTypes>> {
  private readonly messages: ExplainMessages;

  public constructor(@inject(LANGUAGE) language: Language) {
    super();
    this.messages = EXPLAIN_MESSAGES[language];
  }

  public update(trace: Trace<GameTypes>): void {
    const { messages } = this;
    if (trace.kind === 'transition') this.remark('State', `${trace.from} → ${trace.to}`);
    if (trace.kind === 'creation')
      this.remark('Factory', messages.creation(trace.by, trace.product.description));
    if (trace.kind === 'notification')
      this.remark('Observer', messages.notification(trace.by, trace.event, trace.observers));
    if (trace.kind === 'decision') {
      const { move, reason } = trace.decision;
      this.remark('Strategy', messages.decision(excerpt(trace.by), this.quote(move), this.quote(reason)));
    }
  }

  private remark(pattern: string, text: string): void {
    this.notify({ pattern, text });
  }

  /** Moves and reasons are shown as the data that they are. */
  private quote(data: object | string): string {
    return excerpt(
      typeof data === 'string'
        ? data
        : Object.values(data)
            .map((value) => JSON.stringify(value))
            .join(' ')
            .replaceAll('"', ''),
      60,
    );
  }
}
