import { expect, test } from '@jest/globals';
import { Step } from '../../../tools/read/steps/Step.js';
import { scratchFolder } from '../scratchFolder.js';

test("a step's first import is found behind a byte order mark, and its others between CRLFs", () => {
  const root = scratchFolder({
    'src/main.ts':
      "\uFEFFimport { Card } from './Card.js';\r\nimport {\r\n  Deck,\r\n} from './Deck.js';\r\n",
    'src/Card.ts': "\uFEFFimport 'reflect-metadata';\r\n",
    'src/Deck.ts': '',
    'src/Unused.ts': '',
  });
  const tour = { seed: 1, typed: [], stops: {}, painter: '' };
  const step = new Step(root, 1, {
    entry: 'main.ts',
    title: '',
    summary: { fr: '', en: '' },
    controls: [],
    tour,
  });
  expect(step.sources).toEqual(['src/Card.ts', 'src/Deck.ts', 'src/main.ts']);
  expect(step.libraries()).toEqual(['reflect-metadata']);
});
