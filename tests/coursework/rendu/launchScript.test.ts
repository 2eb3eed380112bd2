import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { launchScript } from '../../../src/coursework/rendu/archive/launchScript.js';
import { scratchFolder } from '../scratchFolder.js';

test('the script builds, then runs the program with its arguments, from any folder', () => {
  const cwd = scratchFolder({
    'mon rendu/lancer.sh': launchScript('lancer.sh', 'chess'),
    'mon rendu/scripts/ready.js': "console.log('built')",
    'mon rendu/dist/pookemon.js': "console.log(process.argv.slice(2).join('|'))",
  });
  const output = execFileSync('bash', ['mon rendu/lancer.sh', 'resume', 'ma partie'], { cwd });
  expect(String(output)).toBe('built\nresume|ma partie\n');
});
