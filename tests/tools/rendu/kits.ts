import { chmodSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { Student } from './Student.js';

export const JEST = 'node_modules/jest/bin/jest.js';
const TSC = 'node_modules/.bin/tsc';

export const REPORT = `# Les échecs

Voir les [classes](../uml/pookemon/classes.puml), le [pion](../src/model/Pawn.ts) et la [vue d'ensemble](../uml/pookemon/overview.puml).

## La dame (dès l'étape 2)

Elle va loin.
`;

const stepOf = (number: number) => ({
  entry: `app/pookemon/step${number}.ts`,
  summary: { fr: 'Une étape.', en: 'A step.' },
  controls: [],
});

const small = Student.with({
  '.gitignore': 'node_modules\n*.zip\n',
  LICENSE: 'MIT',
  'package.json': '{}',
  'guides/pookemon/steps.json': JSON.stringify({ title: 'Échecs', steps: [stepOf(1), stepOf(2)] }),
  'guides/pookemon/soutenance.md': '# Échecs\n',
  'guides/pookemon/soutenance.en.md': '# Chess\n',
  'rapports/rapport.md': REPORT,
  'src/app/catalogue.ts': '',
  'src/app/pookemon/step1.ts': "import '../../model/Pawn.js';\nimport '../../model/Rook.js';\n",
  'src/app/pookemon/step2.ts': "import '../../model/Queen.js';\nimport '../../model/Rook.js';\n",
  'src/model/Pawn.ts': 'export class Pawn {}',
  'src/model/Queen.ts': 'export class Queen {}',
  'src/model/Rook.ts': 'export class Rook {}',
  'tests/README.md': '',
  [JEST]: '',
  [TSC]: '#!/bin/sh\n',
  [`${TSC}.cmd`]: '',
});
chmodSync(join(small.folder, TSC), 0o755);

/** A kit with one game of two steps. Its compiler and its Jest find no fault, unless a test writes others. */
export const smallKit = () => small.copy();

/** All of this project that its steps are made from. */
export function wholeKit() {
  const student = Student.with({ 'README.md': '# Le jeu complet\n' });
  for (const part of ['src', 'tests', 'guides', 'rapports', 'package.json', 'LICENSE'])
    cpSync(packagePath(part), join(student.folder, part), { recursive: true });
  return student.commit('Tout le projet');
}
