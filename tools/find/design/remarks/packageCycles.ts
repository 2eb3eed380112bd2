import { reachable } from '../../../read/code/reachable.js';
import type { SourceModel } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import { foldersOf } from '../../Scope.js';
import { distinct } from '../Spot.js';
import type { Remark } from './Remark.js';

type Link = Readonly<{ from: string; to: string; file: string }>;

/** The main parts of a project that depend on each other. A cycle inside one part is its own affair. */
export function packageCycles(model: SourceModel): Remark[] {
  const partOf = partsAmong(model.files.map(({ path }) => path));
  const links = model.files
    .flatMap(({ path, imports }) =>
      imports.map((other): Link => ({ from: partOf(path), to: partOf(other), file: path })),
    )
    .filter(({ from, to }) => from !== to && from !== '' && to !== '');
  const outgoing = groupBy(links, ({ from }) => from);
  const next = new Map([...outgoing].map(([part, own]) => [part, distinct(own.map(({ to }) => to))]));
  const reach = new Map(
    [...next.keys()].map((part) => [part, reachable([part], (one) => next.get(one) ?? [])]),
  );
  const circles = [...reach].map(([part, reached]) =>
    [...reached].filter((other) => reach.get(other)?.has(part)).sort(),
  );
  const once = new Map(
    circles.filter((circle) => circle.length > 1).map((circle) => [circle.join(), circle]),
  );
  return [...once.values()].map((circle) => {
    const inside = links.filter(({ from, to }) => circle.includes(from) && circle.includes(to));
    // The rarest link is the likeliest to be the wrong one.
    const [rarest = []] = [...groupBy(inside, ({ from, to }) => `${from} → ${to}`).entries()]
      .sort(([, first], [, second]) => first.length - second.length)
      .map(([, group]) => group);
    const [{ from, to, file } = { from: '', to: '', file: '' }] = rarest;
    const line = model.types.find((type) => type.file === file)?.line ?? 1;
    return {
      kind: 'package-cycle',
      file,
      line,
      subject: circle.join(', '),
      names: [`${from} → ${to}`],
      also: [],
    };
  });
}

/** The first level at which the folders branch. A file above it is in no part. */
function partsAmong(paths: readonly string[]): (path: string) => string {
  const folders = paths.map(foldersOf);
  const namesAt = (level: number): number => distinct(folders.map((folder) => folder[level])).length;
  let level = 0;
  while (namesAt(level) === 1) level++;
  return (path) => foldersOf(path)[level] ?? '';
}
