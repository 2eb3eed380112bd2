import type { Layer } from '../face/ReadonlyPlant.js';
import type { Footing } from '../garden/PlantType.js';

// Where each kind of plant can go. A footing is a list of demands, and the first that is not met is the refusal.

function allOf(...demands: Footing[]): Footing {
  return (plot) => {
    for (const demand of demands) {
      const refusal = demand(plot);
      if (refusal !== null) return refusal;
    }
    return null;
  };
}

function roomIn(layer: Layer): Footing {
  return (plot) => (plot.plantIn(layer) ? { kind: 'occupied' } : null);
}

const clear: Footing = (plot) => {
  if (plot.hasGrave) return { kind: 'on-grave' };
  if (plot.hasCrater) return { kind: 'on-crater' };
  return plot.hasIce ? { kind: 'on-ice' } : null;
};

const supported: Footing = (plot) => {
  if (plot.soil === 'grass' || plot.plantIn('support')) return null;
  return { kind: plot.soil === 'water' ? 'needs-lily-pad' : 'needs-pot' };
};

const empty: Footing = (plot) => (plot.plants.length > 0 ? { kind: 'occupied' } : null);
const wet: Footing = (plot) => (plot.soil === 'water' ? null : { kind: 'needs-water' });
const dry: Footing = (plot) => (plot.soil === 'water' ? { kind: 'needs-land' } : null);
const bare: Footing = (plot) =>
  plot.soil === 'grass' && !plot.plantIn('support') ? null : { kind: 'needs-bare-ground' };
const grave: Footing = (plot) => (plot.hasGrave ? null : { kind: 'needs-grave' });
const sleeper: Footing = (plot) => (plot.plantIn('main')?.isAsleep ? null : { kind: 'needs-sleeper' });

export const ANYWHERE: Footing = allOf(clear, roomIn('main'), supported);
export const ON_LAND: Footing = allOf(dry, ANYWHERE);
export const ON_BARE_GROUND: Footing = allOf(bare, ANYWHERE);
export const ON_EMPTY_WATER: Footing = allOf(wet, clear, empty);
export const ON_EMPTY_LAND: Footing = allOf(dry, clear, empty);
export const AROUND_A_PLANT: Footing = allOf(clear, roomIn('shell'), supported);
export const ON_A_GRAVE: Footing = allOf(grave, roomIn('main'));
export const ON_A_SLEEPER: Footing = allOf(sleeper, roomIn('topping'));
