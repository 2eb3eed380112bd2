import { expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inTemporaryFolder } from '../../../tools/commands/files/inTemporaryFolder.js';

test('the folder of a killed process goes with the next work, and one that is in use stays', async () => {
  const { pid } = spawnSync(process.execPath, ['--version']);
  const left = await inTemporaryFolder(async (inUse) => {
    const abandoned = mkdtempSync(join(tmpdir(), `pookemon-work-${pid}-`));
    await inTemporaryFolder(() => Promise.resolve());
    return [abandoned, inUse].map((folder) => existsSync(folder));
  });
  expect(left).toEqual([false, true]);
});

test('the folder goes even if the work fails', async () => {
  let used = tmpdir();
  const work = (folder: string) => {
    used = folder;
    writeFileSync(join(folder, 'half'), '');
    return Promise.reject(new Error('failed'));
  };
  await expect(inTemporaryFolder(work)).rejects.toThrow('failed');
  expect(existsSync(used)).toBe(false);
});
