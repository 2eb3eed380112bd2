import { expect, test } from '@jest/globals';
import { join } from 'node:path';
import { readFolder } from '../../../src/coursework/source/readFolder.js';
import { scratchFolder } from '../scratchFolder.js';

const project = scratchFolder({
  'tsconfig.json': '{ /* as people write it */ "compilerOptions": { "paths": { "@/*": ["./src/*"] }, } }',
  'src/Bom.ts': '\uFEFFexport class Équipe {}\r\n',
  'src/Latin.ts': Buffer.from('export class Défausse {}', 'latin1'),
  'src/Wide.ts': Buffer.from('\uFEFFexport class Dé {}', 'utf16le'),
  'src/Zone.ts': "import { Équipe } from '@/Bom'; class Zone extends Équipe {}",
  'src/Zone.test.ts': 'class Fake {}',
  'src/node_modules/library/index.ts': 'class Library {}',
});
const model = readFolder(join(project, 'src'));

test('files are read in any usual encoding, and tests and libraries are left out', () => {
  expect(model.types.map(({ name }) => name)).toEqual(['Équipe', 'Défausse', 'Dé', 'Zone']);
});

test("imports follow the nearest tsconfig.json's paths", () => {
  expect(model.relations).toMatchObject([{ from: 'Zone.ts#Zone', to: 'Bom.ts#Équipe' }]);
});
