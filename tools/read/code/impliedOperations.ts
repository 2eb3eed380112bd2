// Members that nobody wrote: the language or a library supplies them.
import { type Member, type Parameter, PLAIN_FIELD } from './SourceModel.js';

export function methodOf(name: string, type: string, ...taken: string[]): Member {
  const parameters = taken.map((one) => ({ name: 'value', type: one }));
  return { ...PLAIN_FIELD, kind: 'method', name, type, parameters };
}

export function constructorOf(parameters: readonly Parameter[]): Member {
  return { ...PLAIN_FIELD, kind: 'constructor', name: 'constructor', parameters };
}
