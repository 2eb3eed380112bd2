import { parseArgs } from 'node:util';
import { nearest } from '../../../src/controller/core/words/spelling.js';
import { isScript } from './isPath.js';
import type { CliMessages } from './CliMessages.js';
import type { Option, Syntax } from './Syntax.js';
import { Call } from './Call.js';
import { wrongCall } from '../../../src/storage/core/UserError.js';

type OptionShape = Pick<Option, 'name' | 'value' | 'takesFiles'>;

/** Node splits the arguments; the checks are made here, so that a mistake is told in the user's language. */
export function parseCall(
  args: readonly string[],
  options: readonly OptionShape[],
  operand: Syntax['operand'],
  messages: CliMessages,
): Call {
  const types = options.map(
    ({ name, value }) => [name, { type: value === null ? 'boolean' : 'string' }] as const,
  );
  const { tokens } = parseArgs({
    args: [...args],
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const values = new Map<string, string[]>();
  const operands: string[] = [];
  let files: string[] | null = null;
  for (const token of tokens) {
    if (token.kind === 'positional') (files && isScript(token.value) ? files : operands).push(token.value);
    if (token.kind !== 'option') continue;
    const option = options.find(({ name }) => name === token.name);
    if (option === undefined) {
      const valid = [...new Set(options.map(({ name }) => `--${name}`))];
      const typed = args[token.index]?.split('=')[0] ?? token.rawName;
      throw wrongCall(messages.unknown('option', typed, nearest(typed, valid), valid));
    }
    const given = [...(values.get(option.name) ?? []), ...checked(option, token.value, messages)];
    values.set(option.name, given);
    // After a whole list, as in `--players a,b.js game.js`, a script is the game.
    files = option.takesFiles && !given.join().includes(',') && isScript(given.join()) ? given : null;
  }
  const extra = operand?.endsWith('...') ? undefined : operands[operand === null ? 0 : 1];
  if (extra !== undefined) throw wrongCall(messages.extraWord(extra));
  return new Call(operands[0], values, messages, operands);
}

function checked(option: OptionShape, value: string | undefined, messages: CliMessages): string[] {
  if (option.value === null) {
    if (value !== undefined) throw wrongCall(messages.unwantedValue(option.name));
    return [];
  }
  if (value === undefined || value === '' || value.startsWith('--'))
    throw wrongCall(messages.missingValue(option.name));
  return [value];
}
