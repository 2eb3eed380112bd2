import { expect, test } from '@jest/globals';
import { Element } from '../../../../src/model/pookemon/cards/Element.js';
import { STRONG, WEAK } from './card.js';

test('Terre beats Eau, Eau beats Feu, Feu beats Air, Air beats Terre, and no other pair counts', () => {
  const victories = Element.CYCLE.flatMap((winner) =>
    Element.CYCLE.filter((loser) => winner.beats(loser)).map((loser) => `${winner.name} > ${loser.name}`),
  );
  expect(victories).toEqual(['earth > water', 'water > fire', 'fire > air', 'air > earth']);
});

test('an element has the advantage over the one that it beats, and is neutral to itself', () => {
  expect(STRONG.matchupAgainst(WEAK)).toBe('advantage');
  expect(WEAK.matchupAgainst(STRONG)).toBe('disadvantage');
  expect(STRONG.matchupAgainst(STRONG)).toBe('neutral');
});

test('the advantage adds 10, and the disadvantage takes 10 away', () => {
  expect(STRONG.bonusAgainst(WEAK)).toBe(10);
  expect(STRONG.bonusAgainst(STRONG)).toBe(0);
  expect(WEAK.bonusAgainst(STRONG)).toBe(-10);
});

test('an element has the advantage by what `beats` says, which a subclass may change', () => {
  const unbeaten = new (class extends Element {
    constructor() {
      super('unbeaten');
    }

    override beats = (other: Element) => other === WEAK;
    protected override isWeakTo = () => false;
  })();
  expect(unbeaten.matchupAgainst(WEAK)).toBe('advantage');
  expect(WEAK.matchupAgainst(unbeaten)).toBe('disadvantage');
  expect(unbeaten.bonusAgainst(WEAK)).toBe(10);
  expect(WEAK.bonusAgainst(unbeaten)).toBe(-10);
});
