import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Snapshot } from '../../../src/model/pvz/full/Snapshot.js';
import { readSave } from '../../support/realtime/pages.js';
import { scratch } from '../../support/run.js';

export function playWith(settings: object, ...more: string[]) {
  writeFileSync(scratch('settings.json'), JSON.stringify({ waves: 1, ...settings }));
  return ['play', 'pvz', '--seed', '1', '--config', scratch('settings.json'), ...more];
}

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
export const sunIs = (page: Page, label: string, sun: number) =>
  page.getByLabel(label).getByText(String(sun), { exact: true }).waitFor();
export const screenIs = (page: Page, screen: string) => page.locator(`[data-screen=${screen}]`).waitFor();
export const saved = (file: string) => readSave(scratch(file)).current as Snapshot;

export const QUIET = { startingSun: 500, skySunRate: 0, firstWaveDelay: 600, terrain: 'day' };

export async function type(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key, { delay: 50 });
}

/** A Peashooter, then a Repeater. */
export async function playTo(page: Page, stage: number) {
  if (stage === 1)
    for (const name of ['Pisto-pois', 'Double pisto-pois', 'Au jardin !']) await press(page, name);
  await screenIs(page, 'garden');
  await type(page, ...(stage === 1 ? ['1'] : ['2', 'ArrowUp']), 'Enter');
  await sunIs(page, 'Soleil', stage === 1 ? 400 : 200);
}
