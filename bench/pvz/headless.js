// How fast Plants vs Zombies runs with no screen, and who wins: node bench/pvz/headless.js [GAMES] [SEED]
import '../../scripts/ready.js';
import { spawnSync } from 'node:child_process';
import { loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';

const TARGET = 200;
const [games = '20', seed = '1'] = process.argv.slice(2);
const command = fileURLToPath(new URL('../../dist/pookemon.js', import.meta.url));

// The command reports its own CPU time as it exits: unlike the clock, that hardly depends on the machine's load.
const METER = `data:text/javascript,process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error((user + system) / 1e6);
})`;

/** @type {(text: string) => { wins: number[], means: { seconds: number } }} */
const parse = JSON.parse;

console.log('terrain  gardener     wins  seconds a game  times real time');
for (const terrain of ['day', 'night', 'pool', 'fog', 'roof']) {
  for (const gardener of ['expert', 'random']) {
    const options = ['--terrain', terrain, '--players', gardener, '--games', games, '--seed', seed, '--json'];
    const run = spawnSync(process.execPath, ['--import', METER, command, 'simulate', 'pvz', ...options], {
      encoding: 'utf8',
    });
    if (run.status !== 0) throw new Error(run.stderr);
    const { wins, means } = parse(run.stdout);
    const speed = Math.round((means.seconds * Number(games)) / Number(run.stderr));
    const figures = [
      `${wins.join()}/${games}`.padStart(8),
      means.seconds.toFixed(0).padStart(15),
      String(speed).padStart(16),
    ];
    console.log(terrain.padEnd(8), gardener.padEnd(8), ...figures);
    if (!(speed >= TARGET)) process.exitCode = 1;
  }
}
console.log(
  `Target: ${TARGET} times real time, in CPU time with start-up. Load ${loadavg()[0]?.toFixed(1) ?? '?'}.`,
);
