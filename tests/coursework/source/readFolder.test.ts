import { expect, test } from '@jest/globals';
import { join } from 'node:path';
import { readFolder } from '../../../src/coursework/source/readFolder.js';
import { scratchFolder } from '../scratchFolder.js';

const project = scratchFolder({
  'tsconfig.json': '{ /* as people write it */ "compilerOptions": { "paths": { "@/*": ["./src/*"] }, } }',
  'src/Bom.ts': '\uFEFFexport class E\u0301quipe {}\r\n',
  'src/Zone.ts': "import { Équipe } from '@/Bom'; class Zone extends Équipe {}",
  'src/Zone.test.ts': 'class Fake {}',
  'src/node_modules/library/index.ts': 'class Library {}',
});
const model = readFolder(join(project, 'src'));

test('tests and libraries are left out', () => {
  expect(model.types.map(({ name }) => name)).toEqual(['Équipe', 'Zone']);
});

test("imports follow the nearest tsconfig.json's paths", () => {
  expect(model.relations).toMatchObject([{ from: 'Zone.ts#Zone', to: 'Bom.ts#Équipe' }]);
});
