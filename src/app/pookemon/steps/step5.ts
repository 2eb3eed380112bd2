// Step 5: Phase 2, with all 24 powers.
import { Container } from 'inversify';
import 'reflect-metadata';
import { GameController } from '../../../controller/pookemon/GameController.js';
import { Chance } from '../../../model/core/Chance.js';
import { FIRST_POWERS } from '../../../model/pookemon/powers/first/firstPowers.js';
import { OTHER_POWERS } from '../../../model/pookemon/powers/others/otherPowers.js';
import { FIRST_POWER_WORDS } from '../../../view/pookemon/powers/firstPowerWords.js';
import { OTHER_POWER_WORDS } from '../../../view/pookemon/powers/otherPowerWords.js';
import { gameModule } from './gameModule.js';
import { powersModule } from './powersModule.js';
import { readSeed } from './readSeed.js';

const powers = [...FIRST_POWERS, ...OTHER_POWERS];
const words = { ...FIRST_POWER_WORDS, ...OTHER_POWER_WORDS };

const container = new Container({ defaultScope: 'Singleton' });
container.bind(Chance).toConstantValue(Chance.fromSeed(readSeed()));
container.load(gameModule, powersModule(powers, words));
await container.get(GameController).run();
