// UNO, a human against computers.
import { Container } from 'inversify';
import 'reflect-metadata';
import { GameController } from '../../../controller/uno/GameController.js';
import { Chance } from '../../../model/core/Chance.js';
import { BOARD, Board } from '../../../model/uno/table/Board.js';
import { seededChance } from '../../core/steps/seededChance.js';
import { gameModule } from './gameModule.js';

const container = new Container({ defaultScope: 'Singleton' });
container.bind(Chance).toConstantValue(seededChance('UNO'));
container.bind(BOARD).toConstantValue(Board.getInstance());
container.load(gameModule);
await container.get(GameController).run();
