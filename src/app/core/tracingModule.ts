import { ContainerModule } from 'inversify';
import { Tracer } from '../../controller/core/explain/Tracer.js';
import { TracingGame } from '../../controller/core/explain/TracingGame.js';
import { TracingMachinery } from '../../controller/core/explain/TracingMachinery.js';
import { GAME_FACTORY } from '../../model/core/GameFactory.js';
import { MACHINERY } from '../../model/core/Machinery.js';

/**
 * Has the container wrap the real machinery and games in tracing decorators as it builds them.
 * The game's own classes do not change, and do not know.
 */
export const tracingModule: ContainerModule = new ContainerModule(({ onActivation }) => {
  onActivation(MACHINERY, (context, machinery) => new TracingMachinery(machinery, context.get(Tracer)));
  onActivation(GAME_FACTORY, (context, games) => {
    const tracer = context.get(Tracer);
    return { create: (setup) => new TracingGame(games.create(setup), tracer) };
  });
});
