import type { Setup } from '../../../core/Setup.js';
import type { PookemonTypes } from '../PookemonTypes.js';
import { cardsOf } from '../Scenario.js';

/** Whether the settings or the scenario bring a power or an effect into the game. */
export function mentionsPowers({ settings, scenario }: Setup<PookemonTypes>): boolean {
  if (settings.powers ?? scenario?.powers) return true;
  const cards = scenario ? cardsOf(scenario) : [];
  return cards.some(({ power, effects = [] }) => power !== undefined || effects.length > 0);
}
