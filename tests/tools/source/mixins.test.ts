import { expect, test } from '@jest/globals';
import { readSources } from '../../../tools/read/code/readSources.js';

const { types, relations } = readSources({
  'birds.ts': `
    export const Flying = <B extends new (...parts: any[]) => object>(base: B) => class extends base { height = 0; };
    export class Bird {}
    export class Swift extends Flying(Bird) {}
    export const Nest = class { owner?: Bird; };
    export class Eyrie extends Nest {}`,
});

test('a class without a name has a box, named after its variable or its mixin', () => {
  expect(types.map(({ name }) => name)).toEqual(['Flying', 'Bird', 'Swift', 'Nest', 'Eyrie']);
});

test('a class keeps its parent through a mixin', () => {
  const ties = relations.filter(({ kind }) => kind !== 'use').map(({ from, to }) => `${from} ${to}`);
  expect(ties.map((tie) => tie.replaceAll('birds.ts#', '')).sort()).toEqual([
    'Eyrie Nest',
    'Nest Bird',
    'Swift Bird',
    'Swift Flying',
  ]);
});
