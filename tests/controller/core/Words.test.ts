import { expect, test } from '@jest/globals';
import { nearest } from '../../../src/controller/core/words/spelling.js';
import { Words } from '../../../src/controller/core/words/Words.js';

const names = ['Mewtwo', 'Mew', null, 'M. Mime', 'Nidoran♀', 'Nidoran♂', 'Électrode'];

test.each([
  ['2', 1],
  ['3', 2],
  ['mew', 1],
  ['mewt', 0],
  ['  ELEC ', 6],
  ['e\u0301lec', 6],
  ['mime', 3],
  ['m. mime', 3],
  ['m mi', 3],
  ['mmime', 3],
  ['nidoranf', 4],
  ['nidoran m', 5],
  ['Nidoran♂', 5],
])('"%s" chooses item %d', (line, index) => {
  const words = new Words(line);
  expect(words.choose(names)).toEqual(index);
  expect(words.leftOver()).toBeNull();
});

test.each([
  ['me', { kind: 'ambiguous-word', word: 'me', choices: ['Mewtwo', 'Mew'] }],
  ['nidoran', { kind: 'ambiguous-word', choices: ['Nidoran♀', 'Nidoran♂'] }],
  ['0', { kind: 'no-such-number', count: 7 }],
  ['-1', { kind: 'no-such-number' }],
  ['8', { kind: 'no-such-number' }],
  ['1.5', { kind: 'unknown-word' }],
  ['???', { kind: 'unknown-word' }],
  ['pikachu', { kind: 'unknown-word', word: 'pikachu' }],
])('"%s" chooses nothing, and the reason is given', (line, misreading) => {
  expect(new Words(line).choose(names)).toMatchObject(misreading);
});

test('a name of two words leaves the next word to be read', () => {
  const words = new Words('m. mime, mew extra');
  expect(words.choose(names)).toBe(3);
  expect(words.choose(names)).toBe(1);
  expect(words.leftOver()).toEqual({ kind: 'extra-word', word: 'extra' });
});

test('a keyword is taken whatever its case and accents, and only when it is there', () => {
  const words = new Words('RÈGLES');
  expect(words.take(['aide'])).toBe(false);
  expect(words.take(['regles'])).toBe(true);
  expect(words.isEmpty()).toBe(true);
});

test('the nearest word is only offered when it is near', () => {
  const commands = ['play', 'simulate', 'rules'];
  expect(['simulat', 'sim', 'paly', 'xyzzyq'].map((word) => nearest(word, commands))).toEqual([
    'simulate',
    'simulate',
    'play',
    null,
  ]);
});
