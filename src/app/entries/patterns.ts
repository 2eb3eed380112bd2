// `npm run patterns`: rewrites src/patterns/README.md from the `@pattern` tags.
import { writeFileSync } from 'node:fs';
import { INDEX_PATH, patternIndex } from '../../coursework/guide/patternIndex.js';
import { NodeTerminal } from '../../view/core/terminal/NodeTerminal.js';
import { GAMES } from '../catalogue.js';
import { HandbookSource } from '../commands/patterns/HandbookSource.js';
import { createContainer } from '../core/createContainer.js';
import { packagePath } from '../core/packageRoot.js';

const handbook = await createContainer(GAMES, new NodeTerminal(), 'en').get(HandbookSource).read();
writeFileSync(packagePath(INDEX_PATH), patternIndex(handbook));
