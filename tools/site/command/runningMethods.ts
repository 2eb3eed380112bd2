import { nameInSource } from '../../../src/controller/core/explain/className.js';

const DEEP_ENOUGH = 60;

/** The methods that are running now, as `Class.method`, the outermost first. V8 lets us write an error's stack. */
export function runningMethods(): string[] {
  const usual: Readonly<Record<'prepareStackTrace' | 'stackTraceLimit', unknown>> = Error;
  const { prepareStackTrace, stackTraceLimit } = usual;
  Error.stackTraceLimit = DEEP_ENOUGH;
  Error.prepareStackTrace = (_, sites): string => sites.flatMap(nameOf).reverse().join(' ');
  const { stack = '' } = new Error();
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return stack.split(' ');
}

function nameOf(site: NodeJS.CallSite): string[] {
  const [type, method] = [site.getTypeName(), site.getMethodName()];
  return type === null || method === null ? [] : [`${nameInSource(type)}.${method}`];
}
