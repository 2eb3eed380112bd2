import { itemAt } from '../../../../../src/model/core/lists.js';
import { tell } from '../../../../../src/view/core/text/tell.js';
import { isTampering, type StrategyFault } from './StrategyFault.js';
import type { StrategyMessages } from './StrategyMessages.js';

/** Which strategy failed and in which game, then what it did. */
export function describeFault(
  { seat, turn, mistake }: StrategyFault,
  players: readonly string[],
  seed: number,
  messages: StrategyMessages,
): string[] {
  return [
    messages.failed(itemAt(players, seat), seat + 1, turn, seed),
    tell(messages.mistakes, mistake, undefined),
    ...(isTampering(mistake) ? [messages.viewOnlyReads] : []),
  ];
}
