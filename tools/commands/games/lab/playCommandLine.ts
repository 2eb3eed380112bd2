import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { isSameData } from '../../../../src/model/core/plainData.js';
import type { Setup } from '../../../../src/model/core/Setup.js';
import type { Call } from '../../cli/Call.js';
import { asSetting } from '../setup/gameOptions.js';
import { shellLine } from '../../cli/shellLine.js';
import { viewWords } from '../play/viewOptions.js';
import type { AnyLauncher } from '../scripts/CompiledScript.js';

type Simulation = Readonly<{
  launcher: AnyLauncher;
  call: Call;
  setup: Setup<GameTypes>;
}>;

/** The command that shows one game of a simulation, ready to paste in a shell. */
export function playCommandLine(simulation: Simulation, players: readonly string[], seed: string): string {
  const { launcher, call, setup } = simulation;
  const { source, name } = launcher;
  const words = ['pookemon', 'play', source?.path ?? name, '--seed', seed, '--players', players.join(',')];
  if (call.has('rules')) words.push('--rules', setup.rules.join(','));
  for (const option of ['config', 'scenario']) {
    const value = call.text(option);
    if (value !== undefined) words.push(`--${option}`, value);
  }
  return shellLine([...words, ...gameOptions(simulation), ...viewWords(launcher, players)]);
}

/** Those that were typed, and those whose default is not the same in a simulation as in play. */
function gameOptions({ launcher, call, setup }: Simulation): string[] {
  const settings = new Map<string, unknown>(Object.entries(setup.settings));
  const usual = new Map<string, unknown>(Object.entries(launcher.defaultSettings('play')));
  return launcher.options.flatMap((option) => {
    const [key = ''] = Object.keys(asSetting(option, call));
    const value = settings.get(key);
    if (!call.has(option.name) && isSameData(value, usual.get(key))) return [];
    if (option.kind === 'flag') return value === true ? [`--${option.name}`] : [];
    // The value of a setting is not always what can be typed: a file has been read, or a list put in order.
    const typed = option.kind === 'list' ? call.list(option.name)?.join(',') : call.text(option.name);
    return [`--${option.name}`, typed ?? String(value)];
  });
}
