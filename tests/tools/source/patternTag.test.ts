import { expect, test } from '@jest/globals';
import { KNOWN_PATTERNS, patternTitle } from '../../../tools/find/patterns/patternTable.js';
import { roleOfTag } from '../../../tools/read/code/patternTag.js';

test.each([...KNOWN_PATTERNS])('a tag may write %s as its title is written', (pattern) => {
  expect(roleOfTag(`${patternTitle(pattern)} Client Why.`)).toEqual([
    { pattern, role: 'Client', sentence: 'Why.' },
  ]);
});
