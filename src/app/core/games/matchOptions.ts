import type { CommandMessages, MatchOption } from '../../../view/core/cli/CommandMessages.js';
import type { Option } from '../../../view/core/cli/Syntax.js';

const VALUE_NAMES: Readonly<Record<MatchOption, string | null>> = {
  game: 'GAME',
  seed: 'N',
  rules: 'A,B',
  players: 'A,B',
  config: 'FILE',
  scenario: 'FILE|NAME',
  save: 'FILE',
  explain: null,
  sequence: 'FILE',
};

/** The options that `SetupReader` reads. */
export const SETUP_OPTIONS: readonly MatchOption[] = ['seed', 'rules', 'players', 'config', 'scenario'];

export function matchOptions(names: readonly MatchOption[], messages: CommandMessages): Option[] {
  return names.map((name) => ({ name, value: VALUE_NAMES[name], about: messages.options[name] }));
}
