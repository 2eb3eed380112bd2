import { excerpt, printable } from '../../../src/view/core/text/printable.js';
import type { CompareMessages } from './CompareMessages.js';
import type { Place, Verdict } from '../../find/compare/Difference.js';

const LONGEST_QUOTE = 160;

/** Each difference with its place on both sides, as `file:line`, which an editor opens. Then the totals. */
export function verdictLines(file: string, verdict: Verdict, messages: CompareMessages): string[] {
  const at = (place: Place | null): string[] =>
    place ? [`  ${place.file}:${place.line}  ${excerpt(place.text ?? '', LONGEST_QUOTE)}`.trimEnd()] : [];
  return [
    ...verdict.differences.flatMap(({ kind, type, member, diagram, code }) => [
      `${type}${member === null ? '' : `.${member}`} — ${messages.kinds[kind]}`,
      ...at(diagram),
      ...at(code),
    ]),
    ...verdict.unread.flatMap((line) => [`? ${messages.unread}`, ...at({ file, ...line })]),
    messages.total(verdict),
    ...(verdict.isPartial ? [messages.partial] : []),
    ...(Object.values(verdict.omitted).some((count) => count > 0) ? [messages.omitted(verdict.omitted)] : []),
  ].map(printable);
}
