// `npm run schemas`: rewrites the published JSON Schemas from the validators.
import { GAMES } from '../../src/app/catalogue.js';
import { createContainer } from '../../src/app/core/createContainer.js';
import { GameLoader } from '../../src/app/core/GameLoader.js';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { writeWhole } from '../../src/storage/core/writeWhole.js';
import { NodeTerminal } from '../../src/view/core/terminal/NodeTerminal.js';
import { jsonSchemas } from '../commands/games/schemas/jsonSchemas.js';

const loader = createContainer(GAMES, new NodeTerminal(), 'en').get(GameLoader);
for (const [file, text] of await jsonSchemas(GAMES, loader)) writeWhole(packagePath('schemas', file), text);
