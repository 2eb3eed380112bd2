/** Hidden files, libraries and build output are nobody's design. */
export const NOT_OURS = /(^|\/)(\.|(node_modules|dist|coverage)(\/|$))/;

const SOURCE = /(?<!\.d)\.[cm]?tsx?$|\.java$/;
const TEST = /(^|\/)([tT]ests?|__tests__)\/|\.(test|spec)\.\w+$|((^|\/)Test[A-Z]\w*|Tests?)\.java$/;
const OTHER_LANGUAGE = /\.([cm]?jsx?|kt|scala|py|cs|cpp)$/;

/** `unread` is code that is neither TypeScript nor Java. */
export type SortedFiles = Readonly<Record<'sources' | 'tests' | 'unread', readonly string[]>>;

export function sortFiles(paths: readonly string[]): SortedFiles {
  const ours = paths.filter((path) => !NOT_OURS.test(path)).sort();
  return {
    sources: ours.filter((path) => SOURCE.test(path) && !TEST.test(path)),
    tests: ours.filter((path) => SOURCE.test(path) && TEST.test(path)),
    unread: ours.filter((path) => OTHER_LANGUAGE.test(path) && !TEST.test(path)),
  };
}
