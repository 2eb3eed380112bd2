import { GAME_FACTORY } from '../../../model/core/GameFactory.js';
import { MACHINERY } from '../../../model/core/Machinery.js';
import { ExplainView } from '../../../view/core/explain/ExplainView.js';
import type { LoadedGame } from '../games/LoadedGame.js';
import { Tracer } from './Tracer.js';
import { TracingGame } from './TracingGame.js';
import { TracingMachinery } from './TracingMachinery.js';

/**
 * Has the container wrap the real machinery and factories in tracing decorators as it builds them.
 * The game's own classes do not change, and do not know. Call it before the game's factory is first asked for.
 */
export function startTracing({ container, parts }: LoadedGame): Tracer {
  const tracer = container.get(Tracer);
  container.onActivation(MACHINERY, (_, machinery) => new TracingMachinery(machinery, tracer));
  container.onActivation(GAME_FACTORY, (_, games) => ({
    create: (setup) => new TracingGame(games.create(setup), tracer),
  }));
  if (parts.tracingModule) container.load(parts.tracingModule);
  return tracer;
}

/** Tracing, with a line on the screen for each trace. */
export function startExplaining(game: LoadedGame): Tracer {
  const tracer = startTracing(game);
  tracer.attach(game.get(ExplainView));
  return tracer;
}
