import { expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { launchScript } from '../../../tools/commands/rendu/archive/launchScript.js';
import { scratchFolder } from '../scratchFolder.js';

test('the script builds, then runs the program with its arguments, from any folder', () => {
  const cwd = scratchFolder({
    'mon rendu/lancer.sh': launchScript('lancer.sh', 'chess'),
    'mon rendu/scripts/ready.js': "console.log('built')",
    'mon rendu/dist/pookemon.js': "console.log(process.argv.slice(2).join('|')); process.exitCode = 2",
  });
  // Git brings its own bash to Windows, where no other may be.
  const { stdout, stderr, status } = spawnSync(
    'git',
    ['-c', 'alias.bash=!bash', 'bash', 'mon rendu/lancer.sh', 'resume', 'ma partie'],
    {
      cwd,
    },
  );
  expect(String(stdout)).toBe('built\nresume|ma partie\n');
  expect(String(stderr)).toBe('Ici, « pookemon … » se tape « mon rendu/lancer.sh … ».\n');
  expect(status).toBe(2);
});
