// `npm run schemas`: rewrites the published JSON Schemas from the validators.
import { mkdirSync, writeFileSync } from 'node:fs';
import { GAMES } from '../../src/app/catalogue.js';
import { createContainer } from '../../src/app/core/createContainer.js';
import { GameLoader } from '../../src/app/core/GameLoader.js';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { NodeTerminal } from '../../src/view/core/terminal/NodeTerminal.js';
import { jsonSchemas } from '../schemas/jsonSchemas.js';

const loader = createContainer(GAMES, new NodeTerminal(), 'en').get(GameLoader);
mkdirSync(packagePath('schemas'), { recursive: true });
for (const [file, text] of await jsonSchemas(GAMES, loader))
  writeFileSync(packagePath('schemas', file), text);
