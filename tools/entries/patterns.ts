// `npm run patterns`: rewrites src/patterns/README.md from the `@pattern` tags.
import { INDEX_PATH, patternIndex } from '../guide/patternIndex.js';
import { NodeTerminal } from '../../src/view/core/terminal/NodeTerminal.js';
import { GAMES } from '../../src/app/catalogue.js';
import { HandbookSource } from '../guide/command/HandbookSource.js';
import { createContainer } from '../../src/app/core/createContainer.js';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { writeWhole } from '../../src/storage/core/writeWhole.js';

const handbook = await createContainer(GAMES, new NodeTerminal(), 'en').get(HandbookSource).read();
writeWhole(packagePath(INDEX_PATH), patternIndex(handbook));
