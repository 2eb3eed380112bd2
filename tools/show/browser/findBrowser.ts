import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPLICATIONS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** The Chrome, Chromium or Edge of this machine, or `null`. `POOKEMON_BROWSER` names one that is elsewhere. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | null {
  if (env.POOKEMON_BROWSER) return existsSync(env.POOKEMON_BROWSER) ? env.POOKEMON_BROWSER : null;
  const windowsFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap(
    (folder) => folder ?? [],
  );
  const candidates = [
    ...(env.PATH?.split(delimiter) ?? []).flatMap((folder) =>
      COMMANDS.map((command) => join(folder, command)),
    ),
    ...MAC_APPLICATIONS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsFolders.flatMap((folder) => WINDOWS_PROGRAMS.map((program) => join(folder, program))),
  ];
  return candidates.find((path) => existsSync(path)) ?? null;
}
