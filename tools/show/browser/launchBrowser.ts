import { join } from 'node:path';
import type { Browser, BrowserContext } from 'playwright-core';

/** Left to itself, Playwright ends the process on Ctrl-C, before its caller has tidied up. */
const LEAVE_SIGNALS = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };

const ARGS = ['--disable-gpu', '--disable-quic'];

/** Starts a browser with no window. Playwright already turns its background networking off. */
export async function launchBrowser(executablePath: string): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ARGS, ...LEAVE_SIGNALS });
}

/** The same, offline and with no script. Its files are in this folder, where Playwright's own would outlive a kill. */
export async function launchReader(executablePath: string, folder: string): Promise<BrowserContext> {
  const { chromium } = await import('playwright-core');
  const options = { executablePath, args: ARGS, ...LEAVE_SIGNALS, javaScriptEnabled: false, offline: true };
  return chromium.launchPersistentContext(join(folder, 'profile'), { ...options, artifactsDir: folder });
}
