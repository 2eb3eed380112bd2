import type { Setup } from '../../core/Setup.js';
import type { PookemonTypes } from '../PookemonTypes.js';

/** Whether the settings or the scenario bring a power or an effect into the game. */
export function mentionsPowers({ settings, scenario }: Setup<PookemonTypes>): boolean {
  if (settings.powers ?? scenario?.powers) return true;
  return (scenario?.players ?? [])
    .flatMap(({ field = [], hand = [], deck = [], discard = [] }) => [...field, ...hand, ...deck, ...discard])
    .some((card) => card?.power !== undefined || (card?.effects ?? []).length > 0);
}
