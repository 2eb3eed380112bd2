import { seconds } from '../figures.js';
import type { FullGameManager } from './garden/FullGameManager.js';
import type { Move } from './Move.js';
import { Phase } from './Phase.js';

/** A strategy acts three times a second or so, as a quick human does. */
const DECISION_PERIOD = seconds(0.3);

/** The moves among which a strategy chooses now. */
export function choicesIn(phase: Phase, game: FullGameManager): Move[] {
  if (phase === Phase.Defence) return game.now % DECISION_PERIOD === 0 ? defences(game) : [];
  if (phase === Phase.PlantMenu) return picks(game);
  const terrains = phase === Phase.TerrainMenu ? game.almanac.terrains.all : [];
  return terrains.map(({ name }) => ({ kind: 'choose-terrain', terrain: name }));
}

/** A strategy puts nothing back, so it always gets out of the menu. */
function picks({ almanac, bank }: FullGameManager): Move[] {
  const free = almanac.plants.all.filter(({ name }) => bank.refusalToPick(name) === null);
  const moves = free.map(({ name }): Move => ({ kind: 'pick', plant: name }));
  return bank.plants.length > 0 ? [...moves, { kind: 'begin' }] : moves;
}

/** A strategy with nothing to collect and nothing to plant is not asked. It cannot shovel what the fog hides. */
function defences({ pickups, bank, lawn, sky, almanac }: FullGameManager): Move[] {
  const moves: Move[] = pickups.members.map(({ id }) => ({ kind: 'collect', id }));
  for (const plant of bank.picked.filter((name) => bank.refusalToBuy(name) === null)) {
    const type = almanac.plants.get(plant);
    for (const plot of lawn.plots)
      if (type.refusalOn(plot) === null)
        moves.push({ kind: 'plant', plant: type.name, row: plot.row, column: plot.column });
  }
  if (moves.length === 0) return [];
  for (const plot of lawn.plots)
    if (plot.firstTaken && !sky.isFoggy(plot))
      moves.push({ kind: 'shovel', row: plot.row, column: plot.column });
  return [{ kind: 'wait' }, ...moves];
}
