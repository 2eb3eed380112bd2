// Mini HearthStone, between two humans.
import { Container } from 'inversify';
import 'reflect-metadata';
import { GameController } from '../../../controller/hearthstone/GameController.js';
import { Chance } from '../../../model/core/Chance.js';
import { seededChance } from '../../core/steps/seededChance.js';
import { gameModule } from './gameModule.js';

const container = new Container({ defaultScope: 'Singleton' });
container.bind(Chance).toConstantValue(seededChance('Mini HearthStone'));
container.load(gameModule);
await container.get(GameController).run();
