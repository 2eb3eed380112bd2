import { hasUnbrokenSeal, stampOf } from '../stamp.js';
import type { FileName } from './FileName.js';
import { PLANTUML } from './sortFiles.js';
import { Week } from './Week.js';
import { type Candidate, WeeklyFinder } from './WeeklyFinder.js';

const SOMETHING_ELSE = /^(consignes?|sujets?|enonce|exemples?|examples?|lecons?)$/;

/** A component diagram has interfaces too, but without members. */
const CLASS =
  /^[ \t]*[-+#~]?(?:(?:public|static|final) +)*(?:class|abstract|enum|record) +\S|^[ \t]*interface .*\{/im;
/** Only classes inherit, and the actors and use cases of a diagram that has some. */
const INHERITANCE = /<\|[-.]|[-.]\|>/;
const USE_CASE = /^[ \t]*(?:actor|usecase) +["(:\p{L}]/imu;
const COMMENT = /\/'[^']*'\/|^[ \t]*'.*/gm;
const INCLUDE = /^[ \t]*!include/m;

/** The ranks of a candidate. */
const DRAWN = 0;
const GENERATED = 1;

function declaresClasses(diagram: string): boolean {
  const text = diagram.replace(COMMENT, '');
  return CLASS.test(text) || (INHERITANCE.test(text) && !USE_CASE.test(text));
}

/** A class diagram is one that declares classes. One that was drawn or edited comes before one that was generated. */
export class DiagramFinder extends WeeklyFinder {
  protected readonly kind = 'diagram';

  protected couldBe(name: FileName): boolean {
    return PLANTUML.test(name.path) && !name.mentions(SOMETHING_ELSE);
  }

  protected async weigh(names: readonly FileName[]): Promise<Candidate[]> {
    const texts = await this.tree.skim(names.map(({ path }) => path));
    return names.flatMap((name) => {
      const text = texts.get(name.path);
      if (text === undefined) return [{ name, rank: DRAWN, isHollow: false }];
      const isAsked = name.week !== null && name.path === new Week(name.week).diagram;
      if (isAsked) return [{ name, rank: DRAWN, isHollow: !declaresClasses(text) && !INCLUDE.test(text) }];
      const rank = rankOf(name, text);
      return rank === null ? [] : [{ name, rank, isHollow: false }];
    });
  }
}

/** Whether `uml` wrote this very file, and nobody is known to have changed it. */
export function isGenerated(path: string, text: string): boolean {
  return (
    isStampedAs(path, text) &&
    (stampOf(text).seal === undefined || hasUnbrokenSeal(text.replaceAll('\r\n', '\n')))
  );
}

/** A copy under another name is a choice of the user's. */
function isStampedAs(path: string, text: string): boolean {
  const stamp = stampOf(text);
  return stamp.path !== undefined && `/${path}`.endsWith(`/${stamp.path}`);
}

function rankOf({ path }: FileName, text: string): number | null {
  // An overview or a pattern shows only some of the classes.
  const isExcerpt = isStampedAs(path, text) && !/(^|\/)classes\.puml$/.test(path);
  if (isExcerpt || !declaresClasses(text)) return null;
  return isGenerated(path, text) ? GENERATED : DRAWN;
}
