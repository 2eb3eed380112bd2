// The thread behind a `ThreadRunner`: it loads the game in a container of its own, and answers each order.
import * as thread from 'node:worker_threads';
import { Simulator } from '../../controller/core/simulation/Simulator.js';
import { NodeTerminal } from '../../view/core/terminal/NodeTerminal.js';
import { GAMES } from '../catalogue.js';
import { createContainer } from '../core/createContainer.js';
import { GameLoader } from '../core/games/GameLoader.js';
import { UserScript } from '../core/scripts/UserScript.js';
import { GuardedStrategy } from '../core/strategies/GuardedStrategy.js';
import type { Order } from '../core/workers/Batch.js';
import { Heartbeat } from '../core/workers/Heartbeat.js';
import { LocalRunner } from '../core/workers/LocalRunner.js';
import type { Briefing } from '../core/workers/ThreadRunner.js';

const given: Readonly<{ workerData: Briefing }> = thread;
const briefing = given.workerData;
const loader = createContainer(GAMES, new NodeTerminal(), briefing.language).get(GameLoader);
const game = await loader.load(briefing.game);
const scripts = await Promise.all(briefing.files.map((file) => UserScript.link(file)));
const heartbeat = new Heartbeat(briefing.memory);

const runner = new LocalRunner(game.get(Simulator), (player, seed) => {
  heartbeat.startGame(seed);
  const script = scripts.find(({ path }) => path === player);
  return script ? new GuardedStrategy(script, heartbeat) : game.strategy(player);
});
thread.parentPort?.on('message', (order: Order) => thread.parentPort?.postMessage(runner.play(order)));
