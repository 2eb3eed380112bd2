import { findBrowser } from '../../tools/show/browser/findBrowser.js';
import { launchBrowser } from '../../tools/show/browser/launchBrowser.js';

/** For `*.browser.test.ts` files. Without a browser they fail: no test skips itself. */
export function openBrowser() {
  const path = findBrowser();
  if (path === null)
    throw new Error('These tests need Chrome, Chromium or Edge; POOKEMON_BROWSER can name it.');
  return launchBrowser(path);
}
