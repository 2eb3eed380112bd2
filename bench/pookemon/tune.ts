// `npm run tune -- pookemon`: looks for better weights for `expert`, by having it play `classic` on the real model.
// It nudges one weight at a time, and keeps a change that widens the lead. Copy what it prints into Weights.ts.
import { Container } from 'inversify';
import { coreModule } from '../../src/app/core/coreModule.js';
import { pookemonLauncher } from '../../src/app/pookemon/pookemonLauncher.js';
import { pookemonParts } from '../../src/app/pookemon/pookemonParts.js';
import { PLAYOUT } from '../../src/controller/core/playout/Playout.js';
import { ClassicPlayer } from '../../src/model/pookemon/full/strategies/ClassicPlayer.js';
import { ExpertStrategy } from '../../src/model/pookemon/full/strategies/expert/ExpertStrategy.js';
import {
  TUNED_WEIGHTS,
  WEIGHTS,
  type Weights,
} from '../../src/model/pookemon/full/strategies/expert/Weights.js';

/** Every candidate plays the games of seeds 0 to 2999, so that luck favours none. Measure on other seeds. */
const GAMES = 3000;
const STEPS = [1.6, 1.25];

/** The mean of the survivors, counted against `expert` when it loses: far less noisy than its share of wins. */
function leadOf(weights: Weights): number {
  const container = new Container({ autobind: true });
  container.load(coreModule, pookemonParts.module);
  container.rebind(WEIGHTS).toConstantValue(weights);
  const playout = container.get(PLAYOUT);
  const players = [container.get(ExpertStrategy), container.get(ClassicPlayer)];
  const setup = { seats: 2, rules: ['phase1'], settings: pookemonLauncher.defaultSettings('simulate') };
  let total = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const { winner, measures } = playout.play({ ...setup, seed }, players);
    total += (winner === 0 ? 1 : -1) * (measures.survivors ?? 0);
  }
  return total / GAMES;
}

let best = { weights: TUNED_WEIGHTS, lead: leadOf(TUNED_WEIGHTS) };
console.error(`start: lead ${best.lead.toFixed(3)}`);
for (const step of STEPS) {
  for (const [name, value] of Object.entries(best.weights)) {
    for (const factor of [step, 1 / step]) {
      const weights = { ...best.weights, [name]: Number((value * factor).toPrecision(2)) };
      const lead = leadOf(weights);
      if (lead <= best.lead) continue;
      best = { weights, lead };
      console.error(`${name} x ${factor.toFixed(2)}: lead ${lead.toFixed(3)}`);
    }
  }
}
console.log(best.weights);
