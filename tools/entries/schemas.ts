// `npm run schemas`: rewrites the published JSON Schemas from the validators.
import { GAMES } from '../../src/app/catalogue.js';
import { createContainer } from '../../src/app/core/createContainer.js';
import { GameLoader } from '../../src/app/core/GameLoader.js';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { writeWhole } from '../../src/storage/core/writeWhole.js';
import { NodeTerminal } from '../../src/view/core/terminal/NodeTerminal.js';
import { jsonSchemas } from '../commands/games/schemas/jsonSchemas.js';
import { CourseReader } from '../commands/projects/CourseReader.js';

const container = createContainer(GAMES, new NodeTerminal(), 'en');
const schemas = await jsonSchemas(GAMES, container.get(GameLoader), container.get(CourseReader));
for (const [file, text] of schemas) writeWhole(packagePath('schemas', file), text);
