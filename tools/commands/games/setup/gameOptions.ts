import type { Option } from '../../cli/Syntax.js';
import type { Call } from '../../cli/Call.js';
import type { GameOption } from '../../../../src/app/core/GameLauncher.js';
import type { OptionFileReader } from '../../../../src/storage/core/OptionFileReader.js';

type Kind = GameOption['kind'];

const VALUE_NAMES: Readonly<Record<Kind, string | null>> = {
  integer: 'N',
  list: 'A,B',
  text: 'NAME',
  file: 'FILE',
  flag: null,
};

/** What is no number stays text, for the setting's validator to refuse in its own words. */
function asNumber(text = ''): number | string {
  return /^-?\d+(\.\d+)?$/.test(text.trim()) ? Number(text) : text;
}

const READERS: Readonly<Record<Kind, (call: Call, option: string, files?: OptionFileReader) => unknown>> = {
  integer: (call, option) => asNumber(call.text(option)),
  list: (call, option) => call.list(option),
  text: (call, option) => call.text(option),
  file: (call, option, files) => files?.read(call.text(option) ?? ''),
  flag: () => true,
};

export function optionShape({ name, kind }: GameOption): Pick<Option, 'name' | 'value'> {
  return { name, value: VALUE_NAMES[kind] };
}

/** An option as a settings file would give it: `--deck-size 5` is `{ "deckSize": 5 }`. */
export function asSetting(
  { name, kind }: GameOption,
  call: Call,
  files?: OptionFileReader,
): Record<string, unknown> {
  const key = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return { [key]: READERS[kind](call, name, files) };
}
