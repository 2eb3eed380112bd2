import { expect, test } from '@jest/globals';
import { join, relative } from 'node:path';
import { teamsIn } from '../../../tools/commands/review/teamsIn.js';
import { scratchFolder } from '../scratchFolder.js';

test('a repository that is named twice, however it is spelled, is one team', () => {
  const group = scratchFolder({ 'ana/.git/HEAD': '', 'leo/.git/HEAD': '' });
  const ana = join(group, 'ana');
  expect([...teamsIn([group, `${ana}/`, relative('.', ana)]).keys()]).toEqual(['ana', 'leo']);
});
