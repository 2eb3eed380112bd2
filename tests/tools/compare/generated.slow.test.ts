import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { GAMES } from '../../../src/app/catalogue.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { compareDiagram } from '../../../tools/find/compare/compareDiagram.js';
import { gameOutline } from '../../../tools/read/steps/StepOutline.js';
import { readFolder } from '../../../tools/read/project/readFolder.js';
import { classModelOf } from '../../../tools/show/uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../../../tools/show/uml/diagrams/sheetsOf.js';
import { stampedText } from '../../../tools/read/stamp.js';
import { folderDiagrams, projectDiagrams } from '../../../tools/show/uml/listDiagrams.js';
import { Scope } from '../../../tools/find/Scope.js';

test.each(['src', 'tools'])('no class diagram drawn from %s differs from its code', async (folder) => {
  const code = await readFolder(packagePath(folder), (file) => readFileSync(file, 'utf8'));
  const ofGames =
    folder === 'src'
      ? projectDiagrams(
          code.model,
          GAMES.map(({ name }) => gameOutline(packagePath(), name)),
        )
      : [];
  const files = [...folderDiagrams(code.model), ...ofGames]
    .filter(({ kind }) => kind !== 'states' && kind !== 'layers')
    .map(({ name, text }) => ({ name, text: stampedText(`${name}.puml`, text) }));
  const sheets = sheetsOf(classModelOf(Scope.ofFolder(code.model))).slice(1);

  for (const { name, text } of [...files, ...sheets]) {
    const { differences, notation, unread, compared } = compareDiagram(name, text, code);
    expect([...differences, ...notation, ...unread].map((one) => JSON.stringify(one))).toEqual([]);
    expect(compared).toBeGreaterThan(name === 'classes' ? code.model.types.length - 1 : 0);
  }
});
