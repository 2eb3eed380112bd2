// The thread behind a `ThreadRunner`: it loads the game in a container of its own, and answers each order.
import { on } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import * as thread from 'node:worker_threads';
import { GAMES } from '../../src/app/catalogue.js';
import { createContainer } from '../../src/app/core/createContainer.js';
import { modulesOf } from '../../src/app/core/GameLoader.js';
import { Strategies } from '../../src/app/core/Strategies.js';
import { NodeTerminal } from '../../src/view/core/terminal/NodeTerminal.js';
import { GameFinder } from '../commands/games/setup/GameFinder.js';
import { Simulator } from '../commands/games/lab/counting/Simulator.js';
import { type Batch, emptyBatch, type Order } from '../commands/games/lab/workers/Batch.js';
import { Heartbeat } from '../commands/games/lab/workers/Heartbeat.js';
import { LocalRunner } from '../commands/games/lab/workers/LocalRunner.js';
import type { Briefing } from '../commands/games/lab/workers/ThreadRunner.js';
import { GuardedStrategy } from '../commands/games/scripts/strategies/GuardedStrategy.js';
import { Seal } from '../commands/games/scripts/strategies/Seal.js';
import { UserScript } from '../commands/games/scripts/UserScript.js';

const given: Readonly<{ workerData: Briefing }> = thread;
const briefing = given.workerData;
const container = createContainer(GAMES, new NodeTerminal(), briefing.language);
container.load(...(await modulesOf(await container.get(GameFinder).find(briefing.game), false)));
const strategies = container.get(Strategies);
const seal = container.get(Seal);
const scripts = await Promise.all(briefing.files.map((file) => UserScript.link(file)));
const heartbeat = new Heartbeat(briefing.memory);

/** The students' strategies of the current batch. */
const seated: Readonly<{ seed: number; strategy: GuardedStrategy }>[] = [];

const runner = new LocalRunner(container.get(Simulator), (player, seed) => {
  heartbeat.startGame(seed);
  const script = scripts.find(({ path }) => path === player);
  if (!script) return strategies.named(player);
  const strategy = new GuardedStrategy(script, heartbeat, seal);
  seated.push({ seed, strategy });
  return strategy;
});

async function answer(order: Order): Promise<Batch> {
  const batch = runner.play(order);
  await setImmediate(); // Only now does Node tell what an async function has thrown.
  for (const { seed, strategy } of seated.splice(0))
    if (strategy.lateFault) return emptyBatch({ seed, fault: strategy.lateFault });
  return batch;
}

if (thread.parentPort) {
  const orders: AsyncIterable<Order[]> = on(thread.parentPort, 'message');
  for await (const [order] of orders) if (order) thread.parentPort.postMessage(await answer(order));
}
