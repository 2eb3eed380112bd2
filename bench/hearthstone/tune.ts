// Looks for better weights for one stance of `expert`, by having it play `random` on the real model:
//   npm run tune -- hearthstone STANCE GAMES
// It nudges one weight at a time, and keeps a change that wins more games. Copy what it prints into Weights.ts.
import { Container } from 'inversify';
import { coreModule } from '../../src/app/core/coreModule.js';
import { hearthstoneParts } from '../../src/app/hearthstone/hearthstoneParts.js';
import { PLAYOUT } from '../../src/controller/core/playout/Playout.js';
import { itemAt } from '../../src/model/core/lists.js';
import { ORIGINAL_TURN_LIMIT } from '../../src/model/hearthstone/full/figures.js';
import { HERO_NAMES } from '../../src/model/hearthstone/names.js';
import { ExpertStrategy } from '../../src/model/hearthstone/full/strategies/expert/ExpertStrategy.js';
import {
  TUNED_WEIGHTS,
  WEIGHTS,
  type Weights,
} from '../../src/model/hearthstone/full/strategies/expert/Weights.js';
import { RandomStrategy } from '../../src/model/hearthstone/full/strategies/RandomStrategy.js';

const STEP = 1.3;
const stance = (['control', 'attack', 'hold'] as const).find((name) => name === process.argv[2]);
const games = Number(process.argv[3]);
if (stance === undefined || !(games >= 1)) {
  console.error('Usage: npm run tune -- hearthstone control|attack|hold GAMES');
  process.exit(2);
}
const ownHeroes = stance === 'control' ? ['mage', 'paladin'] : ['warrior'];
const pairings = ownHeroes.flatMap((own) => HERO_NAMES.map((other) => [own, other]));

/** Which games `expert` wins. Every candidate plays the seeds from 0, so that luck favours none. Measure on others. */
function winsOf(weights: Weights): boolean[] {
  const container = new Container({ autobind: true });
  container.load(coreModule, hearthstoneParts.module);
  container.rebind(WEIGHTS).toConstantValue(weights);
  const playout = container.get(PLAYOUT);
  const players = [container.get(ExpertStrategy), container.get(RandomStrategy)];
  return Array.from({ length: games }, (_, seed) => {
    const settings = { heroes: itemAt(pairings, seed % pairings.length), turnLimit: ORIGINAL_TURN_LIMIT };
    return playout.play({ seed, seats: 2, rules: [], settings }, players).winner === 0;
  });
}

/** Any change turns some games each way. It must gain twice as many as chance usually would. */
function isBetter(wins: readonly boolean[], before: readonly boolean[]): boolean {
  const gained = wins.filter((isWon, seed) => isWon && !before[seed]).length;
  const lost = wins.filter((isWon, seed) => !isWon && before[seed]).length;
  return gained - lost > 2 * Math.sqrt(gained + lost);
}

let best = { weights: TUNED_WEIGHTS, wins: winsOf(TUNED_WEIGHTS) };
console.error(`start: ${best.wins.filter(Boolean).length} wins`);
let name: keyof Weights;
for (name in TUNED_WEIGHTS) {
  const row = best.weights[name];
  if (row[stance] === 0) continue;
  for (const factor of [STEP, 1 / STEP]) {
    const weights = {
      ...best.weights,
      [name]: { ...row, [stance]: Number((row[stance] * factor).toPrecision(2)) },
    };
    const wins = winsOf(weights);
    console.error(`${name} x ${factor.toFixed(2)}: ${wins.filter(Boolean).length} wins`);
    if (isBetter(wins, best.wins)) best = { weights, wins };
  }
}
console.log(best.weights);
