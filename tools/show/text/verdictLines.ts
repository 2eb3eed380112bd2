import { excerpt, printable } from '../../../src/view/core/text/printable.js';
import type { Finding, Place, Verdict } from '../../find/compare/Difference.js';
import { groupBy } from '../../read/groupBy.js';
import type { CompareMessages } from './CompareMessages.js';

const LONGEST_QUOTE = 160;

/** Each finding with its place on both sides, as `file:line`, which an editor opens. Then the totals. */
export function verdictLines(file: string, verdict: Verdict, messages: CompareMessages): string[] {
  const linesOf = (finding: Finding): string[] => [
    findingTitle(finding, messages),
    ...placeLines(finding.diagram),
    ...placeLines(finding.code),
  ];
  const { differences, unread, notation } = verdict;
  return [
    ...differences.flatMap(linesOf),
    ...unread.flatMap((line) => [`? ${messages.unread}`, ...placeLines({ file, ...line })]),
    ...(notation.length > 0 ? ['', ...notationLines(notation, messages), ''] : []),
    ...verdictTotals(verdict, messages),
  ].map(printable);
}

/** A fault of notation is a habit: its rule is given once, above all the lines that break it. */
function notationLines(faults: readonly Finding[], messages: CompareMessages): string[] {
  return [...groupBy(faults, ({ kind }) => messages.kinds[kind])].flatMap(([rule, same]) => [
    `${messages.notationTitle} — ${rule}`,
    ...same.flatMap(({ diagram }) => placeLines(diagram)),
  ]);
}

export function findingTitle({ kind, type, member }: Finding, messages: CompareMessages): string {
  return `${type}${member === null ? '' : `.${member}`} — ${messages.kinds[kind]}`;
}

export function verdictTotals(verdict: Verdict, messages: CompareMessages): string[] {
  const { unread, notation, isPartial, omitted } = verdict;
  return [
    messages.total(verdict),
    ...(unread.length > 0 ? [messages.unreadTotal(unread.length)] : []),
    ...(notation.length > 0 ? [messages.notationTotal(notation.length)] : []),
    ...(isPartial ? [messages.partial] : []),
    ...(Object.values(omitted).some((count) => count > 0) ? [messages.omitted(omitted)] : []),
  ];
}

function placeLines(place: Place | null): string[] {
  return place
    ? [`  ${place.file}:${place.line}  ${excerpt(place.text ?? '', LONGEST_QUOTE)}`.trimEnd()]
    : [];
}
