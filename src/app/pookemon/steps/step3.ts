// Step 3: all of Phase 1, a human against the computer.
import { Container } from 'inversify';
import 'reflect-metadata';
import { GameController } from '../../../controller/pookemon/GameController.js';
import { Chance } from '../../../model/core/Chance.js';
import { gameModule } from './gameModule.js';
import { readSeed } from './readSeed.js';

const container = new Container({ defaultScope: 'Singleton' });
container.bind(Chance).toConstantValue(Chance.fromSeed(readSeed()));
container.load(gameModule);
await container.get(GameController).run();
