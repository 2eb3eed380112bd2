import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { BUILT } from '../../../support/spawnBuilt.js';
import { BARE_GIT, Student } from '../Student.js';

const PARTS = ['src', 'tests', 'uml', 'docs/images', 'rapports/hearthstone.md', 'package.json', 'LICENSE'];

test("the rendu of the program holds no full game, and its report's class diagram is the week's", () => {
  const student = Student.with({ 'README.md': '# Le jeu complet\n' });
  for (const part of PARTS) cpSync(packagePath(part), join(student.folder, part), { recursive: true });
  student.commit('Tout le projet');
  const call = ['rendu', '1', '--game', 'hearthstone', '--step', '1', '--no-verify'];
  const env = { ...process.env, ...BARE_GIT };
  execFileSync(process.execPath, [BUILT, ...call], { cwd: student.folder, env, stdio: 'pipe' });

  expect(student.paths('rendu1').filter((path) => /\/full\/|classes-step/.test(path))).toEqual([]);
  expect(student.show('rendu1', 'rapports/semaine1.md')).toContain(
    '[diagramme de classes complet](../uml/semaine1.puml)',
  );
});
