import type { Browser } from 'playwright-core';

/** Left to itself, Playwright ends the process on Ctrl-C, before its caller has tidied up. */
const LEAVE_SIGNALS = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };

/** Starts a browser with no window. Playwright already turns its background networking off. */
export async function launchBrowser(executablePath: string): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'], ...LEAVE_SIGNALS });
}
