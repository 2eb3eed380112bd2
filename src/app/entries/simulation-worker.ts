// The thread behind a `ThreadRunner`: it loads the game in a container of its own, and answers each order.
import { on } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import * as thread from 'node:worker_threads';
import { Simulator } from '../../controller/core/simulation/Simulator.js';
import { NodeTerminal } from '../../view/core/terminal/NodeTerminal.js';
import { GAMES } from '../catalogue.js';
import { createContainer } from '../core/createContainer.js';
import { GameLoader } from '../core/games/GameLoader.js';
import { UserScript } from '../core/scripts/UserScript.js';
import { GuardedStrategy } from '../core/strategies/GuardedStrategy.js';
import type { Batch, Order } from '../core/workers/Batch.js';
import { Heartbeat } from '../core/workers/Heartbeat.js';
import { LocalRunner } from '../core/workers/LocalRunner.js';
import type { Briefing } from '../core/workers/ThreadRunner.js';

const given: Readonly<{ workerData: Briefing }> = thread;
const briefing = given.workerData;
const loader = createContainer(GAMES, new NodeTerminal(), briefing.language).get(GameLoader);
const game = await loader.load(briefing.game);
const scripts = await Promise.all(briefing.files.map((file) => UserScript.link(file)));
const heartbeat = new Heartbeat(briefing.memory);

/** The students' strategies of the current batch. */
const seated: Readonly<{ seed: number; strategy: GuardedStrategy }>[] = [];

const runner = new LocalRunner(game.get(Simulator), (player, seed) => {
  heartbeat.startGame(seed);
  const script = scripts.find(({ path }) => path === player);
  if (!script) return game.strategy(player);
  const strategy = new GuardedStrategy(script, heartbeat);
  seated.push({ seed, strategy });
  return strategy;
});

async function answer(order: Order): Promise<Batch> {
  const batch = runner.play(order);
  await setImmediate(); // Only now does Node tell what an async function has thrown.
  for (const { seed, strategy } of seated.splice(0))
    if (strategy.lateFault) return { ...batch, failure: { seed, fault: strategy.lateFault } };
  return batch;
}

if (thread.parentPort) {
  const orders: AsyncIterable<Order[]> = on(thread.parentPort, 'message');
  for await (const [order] of orders) if (order) thread.parentPort.postMessage(await answer(order));
}
