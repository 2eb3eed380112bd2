import type { Browser } from 'playwright-core';

/** Starts a browser with no window. Playwright already turns its background networking off. */
export async function launchBrowser(executablePath: string): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
