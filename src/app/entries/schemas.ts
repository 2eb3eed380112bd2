// `npm run schemas`: rewrites the published JSON Schemas from the validators.
import { mkdirSync, writeFileSync } from 'node:fs';
import { NodeTerminal } from '../../view/core/terminal/NodeTerminal.js';
import { GAMES } from '../catalogue.js';
import { createContainer } from '../core/createContainer.js';
import { jsonSchemas } from '../core/files/jsonSchemas.js';
import { GameLoader } from '../core/games/GameLoader.js';
import { packagePath } from '../core/packageRoot.js';

const loader = createContainer(GAMES, new NodeTerminal(), 'en').get(GameLoader);
mkdirSync(packagePath('schemas'), { recursive: true });
for (const [file, text] of await jsonSchemas(loader)) writeFileSync(packagePath('schemas', file), text);
