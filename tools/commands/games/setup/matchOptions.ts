import { VIEWS } from '../play/viewOptions.js';
import type { MatchMessages } from './MatchMessages.js';
import type { Option } from '../../cli/Syntax.js';

type MatchOption = keyof MatchMessages['options'];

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
  view: VIEWS.join('|'),
  port: 'N',
  'no-open': null,
};

/** The options that `SetupReader` reads. */
export const SETUP_OPTIONS: readonly MatchOption[] = ['seed', 'rules', 'players', 'config', 'scenario'];

/** Where a real-time game is shown. */
export const VIEW_OPTIONS: readonly MatchOption[] = ['view', 'port', 'no-open'];

export function matchOptions(names: readonly MatchOption[], messages: MatchMessages): Option[] {
  return names.map((name) => ({ name, value: VALUE_NAMES[name], about: messages.options[name] }));
}
