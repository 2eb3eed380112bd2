// How many times faster than real time Pac-Man runs with no screen, and how well each autopilot plays.
// Run `npm run build` first. The time is the processor's, start-up included, so other programs disturb it less.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../dist/pookemon.js', import.meta.url));
const REPORT_CPU =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';
const GAMES = { random: 500, expert: 200 };
const TARGET = { timesRealTime: 2000, expertWins: 0.8 };

/** @type {(text: string) => { wins: [number], means: { frames: number, score: number, level: number } }} */
const parseReport = JSON.parse;
/** @type {(text: string) => { user: number, system: number }} */
const parseUsage = JSON.parse;

for (const [player, games] of Object.entries(GAMES)) {
  const options = ['--players', player, '--games', String(games), '--workers', '1', '--json'];
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_CPU, COMMAND, 'simulate', 'pacman', ...options],
    { encoding: 'utf8' },
  );
  const { wins, means } = parseReport(stdout);
  const { user, system } = parseUsage(stderr);
  const speed = Math.round((games * means.frames) / 60 / ((user + system) / 1e6));
  console.log(
    `${player}: ${speed} times real time; level 1 cleared in ${wins[0]} of ${games} games; mean score ${Math.round(means.score)}, level ${means.level}`,
  );
  if (speed < TARGET.timesRealTime || (player === 'expert' && wins[0] < TARGET.expertWins * games))
    process.exitCode = 1;
}
