// What the collections of both languages do, by the names of their methods.
import type { Shape } from './Shape.js';
import { itemOf, OTHER, type Value } from './Value.js';

const GIVES_ITEM =
  /^(get(First|Last|OrDefault)?|at|elementAt|nextElement|find|pop|shift|peek|poll|remove(First|Last)?|next|computeIfAbsent)$/;
const GIVES_VIEW =
  /^(stream|iterator|elements|values|filter|slice|concat|subList|sorted|toSorted|reversed|toReversed|toList|toArray|clone)$/;
const COPIES_ARGUMENT = /^(copyOf|from|values|stream|asList|unmodifiable\w+)$/;
const CHECKS_ARGUMENT = /^(requireNonNull|checkNotNull|resolve|ofNullable)$/;
const GIVES_TEXT =
  /^(toString|next|nextLine|readLine|trim|strip|to(Lower|Upper)Case|substring|get(Simple)?Name)$/;

export const ADDS =
  /^(add|addElement|addAll|addFirst|addLast|push|unshift|put|putAll|putIfAbsent|set|offer)$/;
export const REMOVES = /^(remove\w*|delete|splice|clear|pop|shift|poll\w*)$/;

export const TEXT: Shape = { name: 'String', type: null, depth: 0 };

/** The result of a call to a method that the project does not declare. */
export function libraryResult(call: Value, receiver: Value): Value {
  const [first] = call.parts;
  if (receiver.shape.depth > 0 && GIVES_ITEM.test(call.name)) return itemOf(receiver, call.parts);
  if (receiver.shape.depth > 0 && GIVES_VIEW.test(call.name)) return viewOf(receiver, call.parts);
  if (first && receiver.origin === 'class') {
    if (first.shape.depth > 0 && COPIES_ARGUMENT.test(call.name))
      return { ...viewOf(first), name: call.name };
    if (CHECKS_ARGUMENT.test(call.name)) return first;
  }
  const readsText =
    ['String', 'Scanner', 'BufferedReader'].includes(receiver.shape.name) || receiver.name === 'getClass';
  return GIVES_TEXT.test(call.name) && (readsText || call.name === 'toString')
    ? { ...call, shape: TEXT }
    : call;
}

export function viewOf(collection: Value, parts: readonly Value[] = []): Value {
  return { ...OTHER, origin: 'view', shape: collection.shape, of: collection, parts };
}
