import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { firstOnTheWay } from '../../../tools/commands/files/firstOnTheWay.js';
import { DRAWN, projectWith, rendu, SEQUENCE } from '../rendu/ownProject.js';
import { REPORT } from '../review/handIn.js';
import { runIn } from '../runIn.js';
import { scratchFolder } from '../scratchFolder.js';

/** The names that the tools write, and names that look like them. */
const TEXTS: Record<string, string> = {
  'rapports/semaine1.md': REPORT,
  'rapports/Semaine_1.md': REPORT,
  'rapports/semaine2.md': '# Rapport\n',
  'rapports/semaine1.pdf': '%PDF',
  'rapports/rapport.md': `${REPORT}![](plateau.png)`,
  'rapports/plateau.png': 'PNG',
  'rapport.md': REPORT,
  'notes-semaine1.txt': 'À faire',
  'uml/semaine1.puml': DRAWN,
  'uml/semaine2.puml': DRAWN,
  'uml/semaine1_seq.puml': SEQUENCE,
  'uml/semaine1/plateau.png': 'PNG',
  'uml/classes.puml': DRAWN,
  'uml/overview.puml': SEQUENCE,
  'relecture/rendus.csv': '17/20',
  'relecture/.review': 'À moi',
};

const item = fc.record({
  path: fc.constantFrom(...Object.keys(TEXTS)),
  form: fc.constantFrom('file', 'file', 'file', 'file', 'file', 'link', 'dead link', 'linked folder'),
  isIgnored: fc.constantFrom(false, false, true),
});
const repository = fc.record({
  home: fc.constantFrom('', 'tp2/'),
  items: fc.uniqueArray(item, { minLength: 1, maxLength: 5, selector: ({ path }) => path }),
});
type Untidy = typeof repository extends fc.Arbitrary<infer Value> ? Value : never;

function build({ home, items }: Untidy) {
  const outside = scratchFolder(TEXTS);
  const student = projectWith({ [`${home}src/Hand.java`]: 'class Hand {}' });
  const ignored: string[] = [];
  for (const { path, form, isIgnored } of items) {
    const isFolder = form === 'linked folder' && path.includes('/');
    const place = isFolder ? dirname(path) : path;
    if (firstOnTheWay(student.folder, home + place) !== null) continue;
    mkdirSync(dirname(join(student.folder, home, place)), { recursive: true });
    if (form === 'file') student.write({ [home + path]: `${TEXTS[path] ?? ''}\r\n${path}` });
    else symlinkSync(join(outside, form === 'dead link' ? 'none' : place), join(student.folder, home, place));
    if (isIgnored) ignored.push(`/${home}${place}`);
  }
  return { outside, student: student.commit('En désordre', { '.gitignore': ignored.join('\n') }) };
}

/** The bytes of each file and the target of each link, by their paths. */
function contentsOf(folder: string): [string, string][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, string][] => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === '.git' ? [] : contentsOf(path);
    return [[path, entry.isSymbolicLink() ? readlinkSync(path) : readFileSync(path, 'latin1')]];
  });
}

test('in an untidy repository, every byte that the user wrote stays where it was', async () => {
  const outcomes = new Set<string>();
  const staysWhole = async (untidy: Untidy) => {
    const { student, outside } = build(untidy);
    const theirs = contentsOf(student.folder);
    const elsewhere = contentsOf(outside);

    for (const week of [1, 2]) {
      const { code } = await rendu(student, week, untidy.home);
      outcomes.add(`rendu ${code}`);
      expect(student.git('branch', '--list', `rendu${week}`) !== '').toBe(code === 0);
      if (code !== 0) continue;
      expect(student.git('diff', '--name-status', '--diff-filter=a', 'main', `rendu${week}`)).toBe('');
      student.git('switch', `rendu${week}`);
      student.git('switch', 'main');
    }
    expect(contentsOf(student.folder)).toEqual(theirs);

    for (const args of [
      ['uml', 'src'],
      ['review', student.folder, '--out', 'relecture'],
    ]) {
      const { error } = await runIn(join(student.folder, untidy.home), ...args);
      outcomes.add(`${args[0] ?? ''} ${error.includes('Nothing was written') ? 1 : 0}`);
    }
    expect(contentsOf(student.folder)).toEqual(expect.arrayContaining(theirs));
    expect(contentsOf(outside)).toEqual(elsewhere);
  };
  await fc.assert(fc.asyncProperty(repository, staysWhole), { seed: 1, numRuns: 20 });

  // Each command has both done its work and refused.
  expect([...outcomes].sort()).toEqual(['rendu 0', 'rendu 1', 'review 0', 'review 1', 'uml 0', 'uml 1']);
});
