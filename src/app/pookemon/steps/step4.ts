// Step 4: Phase 2, with the eight powers that the subject asks for.
import { Container } from 'inversify';
import 'reflect-metadata';
import { GameController } from '../../../controller/pookemon/GameController.js';
import { Chance } from '../../../model/core/Chance.js';
import { FIRST_POWERS } from '../../../model/pookemon/powers/first/firstPowers.js';
import { FIRST_POWER_WORDS } from '../../../view/pookemon/powers/firstPowerWords.js';
import { gameModule } from './gameModule.js';
import { powersModule } from './powersModule.js';
import { readSeed } from './readSeed.js';

const container = new Container({ defaultScope: 'Singleton' });
container.bind(Chance).toConstantValue(Chance.fromSeed(readSeed()));
container.load(gameModule, powersModule(FIRST_POWERS, FIRST_POWER_WORDS));
await container.get(GameController).run();
