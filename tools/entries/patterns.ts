// `npm run patterns`: rewrites src/patterns/README.md from the `@pattern` tags.
import { readFileSync } from 'node:fs';
import { GAMES } from '../../src/app/catalogue.js';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { writeWhole } from '../../src/storage/core/writeWhole.js';
import { readFolder } from '../read/project/readFolder.js';
import { gameOutline } from '../read/steps/StepOutline.js';
import { INDEX_PATH, patternIndex } from '../show/text/patternIndex.js';

const { model } = await readFolder(packagePath('src'), (file) => readFileSync(file, 'utf8'));
writeWhole(
  packagePath(INDEX_PATH),
  patternIndex(
    model,
    GAMES.map(({ name }) => gameOutline(packagePath(), name)),
  ),
);
