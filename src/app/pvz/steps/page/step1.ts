// Plants vs Zombies, in the garden by day.
import { Container } from 'inversify';
import { GAME_FILES } from '../../../../controller/pvz/GameFiles.js';
import { GardenController } from '../../../../controller/pvz/GardenController.js';
import { fillDayAlmanac } from '../../../../model/pvz/dayAlmanac.js';
import { Dice } from '../../../../model/pvz/garden/Dice.js';
import { GAME_MANAGER, GameManager } from '../../../../model/pvz/garden/GameManager.js';
import { JsonFiles } from '../../../../storage/pvz/JsonFiles.js';
import { DISPLAY } from '../../../../view/core/realtime/Display.js';
import { BrowserDisplay } from '../../../../view/core/realtime/page/BrowserDisplay.js';
import { GardenCanvas } from '../../../../view/pvz/canvas/GardenCanvas.js';
import { GARDEN_OBSERVER, GARDEN_VIEW } from '../../../../view/pvz/GardenView.js';
import { Journal } from '../../../../view/pvz/Journal.js';
import { GardenPage } from '../../../../view/pvz/page/GardenPage.js';

const manager = GameManager.getInstance();
fillDayAlmanac(manager.almanac);
manager.useDice(new Dice([...crypto.getRandomValues(new Int32Array(4))]));

// Says which class stands behind each interface. A class that stands for itself needs no line.
const container = new Container({ defaultScope: 'Singleton', autobind: true });
container.bind(GAME_MANAGER).toConstantValue(manager);
container.bind(GAME_FILES).to(JsonFiles);
container.bind(GARDEN_VIEW).to(GardenPage);
container.bind(GARDEN_OBSERVER).toConstantValue(container.get(Journal));
container.bind(GARDEN_OBSERVER).toConstantValue(container.get(GardenCanvas));
container.bind(DISPLAY).to(BrowserDisplay);
container.get(GardenController).run();
