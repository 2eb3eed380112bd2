// The script that the page runs at each frame, in headless Chromium, with a hundred zombies under fire.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { figure, median } from '../measure.js';

/** @import { Row } from '../measure.js' */

/**
 * Node cannot import TypeScript, so this makes an address that it can, for a source file and its imports.
 * @param {string} path
 * @returns {string}
 */
function compiled(path) {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../../src/${path}`, import.meta.url))],
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  return `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`;
}

/** @type {(url: string) => Promise<{ findBrowser: () => string | null, USUAL_SETTINGS: object }>} */
const open = (url) => import(url);
const { findBrowser } = await open(compiled('../tools/show/browser/findBrowser.ts'));
const { USUAL_SETTINGS } = await open(compiled('model/pvz/full/PvzSettings.ts'));

const FRAMES = 600;
const TARGET_MILLISECONDS = 8;

const ZOMBIES = ['normal', 'conehead', 'buckethead', 'screen-door', 'football', 'newspaper', 'flag', 'imp'];
const PLANTS = ['sunflower', 'melon-pult', 'repeater', 'snow-pea', 'tall-nut'];

// The zombies are too tough to die, so all hundred are there at the last frame.
const scenario = {
  terrain: 'day',
  packets: PLANTS,
  plants: PLANTS.flatMap((name, column) => [0, 1, 2, 3, 4].map((row) => ({ name, row, column }))),
  zombies: Array.from({ length: 100 }, (_, index) => ({
    name: ZOMBIES[index % ZOMBIES.length],
    row: index % 5,
    x: 6 + index / 30,
    health: 100_000,
  })),
};
const settings = { ...USUAL_SETTINGS, firstWaveDelay: 600 };
const boot = {
  match: 0,
  player: 'human',
  token: null,
  start: { origin: 'new', setup: { seed: 1, seats: 1, rules: [], settings, scenario } },
};

/** Times each of the page's callbacks, and tells it that a sixtieth of a second has passed, however slow the machine. */
const STOPWATCH = `
  const times = [];
  const request = requestAnimationFrame;
  const measured = new Promise((resolve) => {
    window.requestAnimationFrame = (draw) => request(() => {
      if (times.length === ${FRAMES}) return;
      const start = performance.now();
      draw((times.length * 1000) / 60);
      if (times.push(performance.now() - start) === ${FRAMES}) resolve(times);
    });
  });`;

/**
 * The processor time of the script, which a busy machine does not stretch, and each frame's time on the clock.
 * @returns {Promise<{ scriptSeconds: number, times: number[] }>}
 */
async function timeFrames() {
  const executablePath = findBrowser();
  if (executablePath === null)
    throw new Error('This needs Chrome, Chromium or Edge; POOKEMON_BROWSER can name it.');
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 768 } });
    await page.setContent(
      `<div id="game"></div><script type="application/json" id="boot">${JSON.stringify(boot)}</script><script>${STOPWATCH}</script>`,
    );
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.addScriptTag({
      content: readFileSync(new URL('../../dist/pages/pvz.js', import.meta.url), 'utf8'),
    });
    await page.locator('[data-screen=garden]').waitFor();
    /** @type {number[]} */
    const times = await page.evaluate('measured');
    const { metrics } = await devTools.send('Performance.getMetrics');
    return { scriptSeconds: metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN, times };
  } finally {
    await browser.close();
  }
}

/** @type {Row[]} */
export const rows = [
  {
    title: 'script in a frame of the page, with 100 zombies',
    target: `under ${TARGET_MILLISECONDS} ms`,
    measure: async () => {
      const { scriptSeconds, times } = await timeFrames();
      const mean = (1000 * scriptSeconds) / FRAMES;
      const slow = times.toSorted((first, second) => first - second)[Math.floor(FRAMES * 0.95)] ?? NaN;
      return {
        figure: `${figure(mean)} ms of processor (on the clock: median ${figure(median(times))}, 95th percentile ${figure(slow)})`,
        isMet: mean < TARGET_MILLISECONDS,
      };
    },
  },
];
