import { patternTitle } from '../../find/patterns/patternTable.js';
import type { Changes } from '../../find/review/Review.js';
import { groupBy } from '../../read/groupBy.js';
import { CHECK_MESSAGES } from '../text/CheckMessages.js';
import { claimText, lackText } from '../text/FindingMessages.js';
import { castText } from '../text/findingText.js';
import { compilationText, remarkText } from '../text/InspectionText.js';
import { REMARK_MESSAGES } from '../text/RemarkMessages.js';
import { diagramTopics } from './diagramTopics.js';
import type { Dossier } from './Dossier.js';
import { REVIEW_MESSAGES } from './ReviewMessages.js';
import type { ReviewWords } from './ReviewWords.js';
import type { Point, Quote, Section, Topic } from './Section.js';

/** Of a fault that repeats in one class. */
const MOST_QUOTES = 3;

/** What `check` says of a rendu, and what its history adds. A section with nothing to say is left out. */
export function sectionsOf(dossier: Dossier, words: ReviewWords): Section[] {
  const { headings } = CHECK_MESSAGES[words.language];
  const { sections } = words.page;
  const { changes } = dossier.review;
  const all: Section[] = [
    { name: 'compilation', title: headings.compilation, topics: compilationTopics(dossier, words) },
    { name: 'diagram', title: headings.diagram, topics: diagramTopics(dossier, words) },
    { name: 'remarks', title: headings.remarks, topics: remarkTopics(dossier, words) },
    { name: 'patterns', title: headings.patterns, topics: patternTopics(dossier, words) },
    { name: 'report', title: headings.report, topics: reportTopics(dossier, words) },
    {
      name: 'changes',
      title: sections.changes,
      topics: changes ? changeTopics(changes, dossier, words) : [],
    },
    { name: 'authors', title: sections.authors, topics: authorTopics(dossier, words) },
  ];
  return all.filter(({ topics }) => topics.length > 0);
}

function quoteOf({ files }: Dossier, { file, line }: Pick<Quote, 'file' | 'line'>): Quote {
  return { file, line, text: files.lines(file)[line - 1]?.trim() ?? null };
}

/** That it compiles is said at the top of the page. */
function compilationTopics(dossier: Dossier, { language }: ReviewWords): Topic[] {
  const { compilation } = dossier.review;
  if (compilation === null || compilation.verdict === 'compiles') return [];
  const points = compilation.errors.map((error) => ({
    text: error.message,
    quotes: [quoteOf(dossier, error)],
  }));
  return [{ about: compilationText(compilation, language), points }];
}

function remarkTopics(dossier: Dossier, { language }: ReviewWords): Topic[] {
  if (dossier.inspection === null) return [];
  const { nothing, advice } = CHECK_MESSAGES[language];
  const topics = Array.from(
    groupBy(dossier.review.remarks, ({ kind }) => kind),
    ([kind, remarks]) => ({
      title: REMARK_MESSAGES[language][kind].title,
      about: REMARK_MESSAGES[language][kind].advice,
      points: remarks.map((remark) => ({
        text: remarkText(remark, language),
        quotes: [remark, ...remark.also].slice(0, MOST_QUOTES).map((spot) => quoteOf(dossier, spot)),
      })),
    }),
  );
  return [{ about: topics.length > 0 ? advice : nothing }, ...topics];
}

function patternTopics(dossier: Dossier, { language, page }: ReviewWords): Topic[] {
  const patterns = dossier.inspection?.patterns;
  if (patterns?.length === 0) return [{ about: page.none.patterns }];
  return (patterns ?? []).map((finding) => ({
    title: `${patternTitle(finding.pattern)} (${claimText(finding, language)})`,
    points: [
      { text: castText(finding), quotes: finding.proofs.map((spot) => quoteOf(dossier, spot)) },
      ...finding.missing.map((lack) => ({
        text: `✗ ${lackText(lack, language).replaceAll('`', '')}`,
        quotes: [quoteOf(dossier, lack.type)],
      })),
    ],
  }));
}

function reportTopics(dossier: Dossier, { language, page, course }: ReviewWords): Topic[] {
  const messages = CHECK_MESSAGES[language];
  const { report } = dossier.review;
  if (dossier.document !== null) return [{ about: REVIEW_MESSAGES[language].noText(dossier.document.name) }];
  if (report === null) return course.requires.report ? [{ about: page.none.report }] : [];
  const { file, hasHeadings, missingParts, unknownNames } = report;
  const about = [
    `${file}.`,
    ...(hasHeadings ? [] : [messages.noHeadings]),
    ...(missingParts.length > 0
      ? [messages.missingParts(missingParts.map((part) => messages.parts[part]))]
      : []),
  ];
  const points = unknownNames.map(({ name, line }) => ({
    text: messages.unknownName(name),
    quotes: [{ file, line, text: null }],
  }));
  return [{ about: about.join(' '), points }];
}

function changeTopics(changes: Changes, { inspection }: Dossier, { page }: ReviewWords): Topic[] {
  const pointOf = (name: string, text = name): Point => {
    const type = inspection?.code.model.types.find((one) => one.name === name);
    return { text, quotes: type ? [{ file: type.file, line: type.line, text: null }] : [] };
  };
  const members = changes.members.map(({ type, added, removed }) => {
    const signed = [...added.map((name) => `+${name}`), ...removed.map((name) => `−${name}`)];
    return pointOf(type, `${type} · ${signed.join(', ')}`);
  });
  const edited = changes.editedFiles.map((file) => ({ text: '', quotes: [{ file, line: 1, text: null }] }));
  const lists = [
    { title: page.addedTypes, points: changes.addedTypes.map((name) => pointOf(name)) },
    { title: page.removedTypes, points: changes.removedTypes.map((text) => ({ text, quotes: [] })) },
    { title: page.members, points: members },
    { title: page.editedFiles, points: edited, isMinor: true },
  ];
  return [
    { about: page.since(changes.since, changes.lines) },
    ...lists.filter(({ points }) => points.length > 0),
  ];
}

function authorTopics({ review }: Dossier, { page }: ReviewWords): Topic[] {
  const points = review.authors.map(({ name, commits }) => ({
    text: page.commits(name, commits),
    quotes: [],
  }));
  return points.length > 0 ? [{ about: page.aboutCommits(review.changes === null), points }] : [];
}
