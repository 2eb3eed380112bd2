import { expect } from '@jest/globals';
import { runBuilt } from '../run.js';
import { openTab } from './pages.js';

/** Opens the page that `step` names. It fails the test if it asks the network for anything. */
export async function stepPage(game: string, step: number) {
  const { code, text } = runBuilt(['step', String(step), '--game', game, '--no-open']);
  expect(code).toBe(0);
  const page = await openTab('about:blank');
  await page.setViewportSize({ width: 1100, height: 760 });
  page.on('request', (request) => {
    expect(request.url()).toMatch(/^(file|data):/);
  });
  await page.clock.install();
  await page.goto(/file:\S+/.exec(text)?.[0] ?? '');
  return page;
}

export const fileOf = (text: string) => ({
  name: 'file.txt',
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});
