import { type Finding, GRAVITIES } from '../../find/compare/Difference.js';
import type { Line } from '../../read/drawn/Drawn.js';
import { groupBy } from '../../read/groupBy.js';
import { COMPARE_MESSAGES } from '../text/CompareMessages.js';
import { findingTitle, verdictTotals } from '../text/verdictLines.js';
import type { Dossier } from './Dossier.js';
import type { ReviewWords } from './ReviewWords.js';
import type { Mark, Point, Topic } from './Section.js';

/** The differences by gravity, then what could not be read or drawn, then each rule of notation that is broken. */
export function diagramTopics({ review, drawn }: Dossier, { language, page }: ReviewWords): Topic[] {
  if (drawn === null) return [{ about: page.none.diagram }];
  const { file } = drawn.diagram;
  const messages = COMPARE_MESSAGES[language];
  const { differences = [], notation = [], unread = [] } = review.diagram ?? {};
  const numbers = new Map(
    [...differences, ...notation].map((finding: Finding, index) => [finding, index + 1]),
  );
  const pointOf = (finding: Finding, tone: Mark['tone'], text: string): Point => ({
    text,
    quotes: [finding.diagram, finding.code]
      .filter((place) => place !== null)
      .filter((place) => place.text !== null || tone !== 'notation'),
    mark: { number: numbers.get(finding) ?? 0, tone, finding },
  });
  const linesAs = (title: string, lines: readonly Line[]): Topic => ({
    title,
    points: lines.map((line) => ({ text: '', quotes: [{ file, ...line }] })),
  });
  const lists: Topic[] = [
    linesAs(
      page.refused,
      drawn.pictures.flatMap(({ refused }) => refused),
    ),
    ...GRAVITIES.map((gravity) => ({
      title: messages.gravities[gravity],
      points: differences
        .filter((one) => one.gravity === gravity)
        .map((one) => pointOf(one, gravity, findingTitle(one, messages))),
    })),
    linesAs(messages.unreadTotal(unread.length), unread),
    ...Array.from(
      groupBy(notation, ({ kind }) => messages.kinds[kind]),
      ([rule, faults]) => ({
        title: `${messages.notationTitle} — ${rule}`,
        points: faults.map((fault) =>
          pointOf(fault, 'notation', [fault.type, fault.member].filter(Boolean).join('.')),
        ),
        isMinor: true,
      }),
    ),
  ];
  const totals = review.diagram ? [{ about: verdictTotals(review.diagram, messages).join(' ') }] : [];
  return [...totals, ...lists.filter(({ points = [] }) => points.length > 0)];
}
