import { inject, injectable } from 'inversify';
import type { Seat } from '../../../model/core/Seat.js';
import { TableView } from '../../../view/uno/full/prompt/TableView.js';
import { PROMPT_WORDS } from '../../core/words/commands.js';
import { Words } from '../../core/words/Words.js';

export type TableAnswer = 'claimed' | 'quiet' | 'left';

/** Waits for the holder of a card to speak up. It runs in the same way if there is none. */
@injectable()
export class TableQuestion {
  public constructor(@inject(TableView) private readonly view: TableView) {}

  public async answer(holder: Seat | null): Promise<TableAnswer> {
    for (;;) {
      const line = await this.view.ask();
      const words = new Words(line ?? '');
      if (line === null || words.take(PROMPT_WORDS.quit)) return 'left';
      if (holder !== null && words.take([String(holder + 1)])) return 'claimed';
      if (words.isEmpty()) return 'quiet';
      this.view.showRefusal();
    }
  }
}
