import { DAY_PLANT_ENTRIES } from '../../dayAlmanac.js';
import type { PlantData } from '../garden/FullPlantType.js';
import { ON_LAND } from '../garden/plantingRules.js';
import { DeepMine } from './behaviours/DeepMine.js';
import { SlopePeaShooter } from './behaviours/SlopePeaShooter.js';
import { WarySwallower } from './behaviours/WarySwallower.js';
import { WreckingBomb } from './behaviours/WreckingBomb.js';

const DAY = DAY_PLANT_ENTRIES;

/** The program's plants, which have learnt of slopes, ladders and the zombies of the other worlds. */
export const DAY_PLANTS: readonly PlantData[] = [
  { ...DAY.peashooter, behaviour: new SlopePeaShooter('pea') },
  DAY.sunflower,
  { ...DAY.cherryBomb, behaviour: new WreckingBomb() },
  { ...DAY.wallNut, traits: ['wall'] },
  { ...DAY.potatoMine, plantingRule: ON_LAND, behaviour: new DeepMine() },
  { ...DAY.snowPea, behaviour: new SlopePeaShooter('snow-pea') },
  { ...DAY.chomper, behaviour: new WarySwallower() },
  { ...DAY.repeater, behaviour: new SlopePeaShooter('pea', 2) },
];
