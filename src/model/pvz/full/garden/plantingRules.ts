import type { Layer } from '../readonly/ReadonlyPlantType.js';
import type { PvzRefusal } from '../PvzRefusal.js';
import type { Plot } from './Plot.js';

/** Where a kind of plant can go. It is a function, as a functional interface is in Java. */
export type PlantingRule = (plot: Plot) => PvzRefusal | null;

/** The first demand that is not met gives the refusal. */
function allOf(...demands: PlantingRule[]): PlantingRule {
  return (plot) => {
    for (const demand of demands) {
      const refusal = demand(plot);
      if (refusal !== null) return refusal;
    }
    return null;
  };
}

function roomIn(layer: Layer): PlantingRule {
  return (plot) => (plot.plantIn(layer) ? { kind: 'occupied' } : null);
}

const clear: PlantingRule = (plot) => {
  if (plot.hasGrave) return { kind: 'on-grave' };
  if (plot.hasCrater) return { kind: 'on-crater' };
  return plot.hasIce ? { kind: 'on-ice' } : null;
};

const supported: PlantingRule = (plot) => {
  if (plot.soil === 'grass' || plot.plantIn('support')) return null;
  return { kind: plot.soil === 'water' ? 'needs-lily-pad' : 'needs-pot' };
};

const empty: PlantingRule = (plot) => (plot.plants.length > 0 ? { kind: 'occupied' } : null);
const wet: PlantingRule = (plot) => (plot.soil === 'water' ? null : { kind: 'needs-water' });
const dry: PlantingRule = (plot) => (plot.soil === 'water' ? { kind: 'needs-land' } : null);
const bare: PlantingRule = (plot) =>
  plot.soil === 'grass' && !plot.plantIn('support') ? null : { kind: 'needs-bare-ground' };
const grave: PlantingRule = (plot) => (plot.hasGrave ? null : { kind: 'needs-grave' });
const sleeper: PlantingRule = (plot) => (plot.plantIn('main')?.isAsleep ? null : { kind: 'needs-sleeper' });

export const ANYWHERE: PlantingRule = allOf(clear, roomIn('main'), supported);
export const ON_LAND: PlantingRule = allOf(dry, ANYWHERE);
export const ON_BARE_GROUND: PlantingRule = allOf(bare, ANYWHERE);
export const ON_EMPTY_WATER: PlantingRule = allOf(wet, clear, empty);
export const ON_EMPTY_LAND: PlantingRule = allOf(dry, clear, empty);
export const AROUND_A_PLANT: PlantingRule = allOf(clear, roomIn('shell'), supported);
export const ON_A_GRAVE: PlantingRule = allOf(grave, roomIn('main'));
export const ON_A_SLEEPER: PlantingRule = allOf(sleeper, roomIn('topping'));
