import { expect, test } from '@jest/globals';
import { inspect } from 'node:util';
import { SPECTATOR } from '../../../../src/model/core/Audience.js';
import { Random } from '../../../../src/model/core/Random.js';
import type { PookemonEvent } from '../../../../src/model/pookemon/full/PookemonEvent.js';
import { unknownCards } from '../../../../src/model/pookemon/full/Scenario.js';
import { attack, endTurn, fire, scene } from './scene.js';

const three = [fire(), fire(), fire()];
const table = () =>
  scene(
    { field: three, hand: [{ name: 'Abo' }, ...unknownCards(4)], deck: [{ name: 'Onix' }] },
    { field: three, hand: [{ name: 'Mewtwo' }], deck: [{ name: 'Stari' }] },
  );

test("a seat sees its own hand, and of the other's only the size", () => {
  const { game, view } = table();
  expect(view(0).hand[0]?.name).toBe('Abo');
  expect(view(0).side(1)).toMatchObject({ handSize: 1, deckSize: 1 });
  expect(game.viewFor(SPECTATOR).hand).toEqual([]);
  expect(inspect([view(0), view(0).side(0), view(0).side(1)], { depth: null })).not.toMatch(
    /Mewtwo|Stari|Onix/,
  );
});

test('the names of drawn cards are told to the drawing seat alone', () => {
  const { game, play } = table();
  const told: PookemonEvent[][] = [[], []];
  for (const [seat, events] of told.entries()) game.watch(seat, { update: (event) => events.push(event) });
  play(endTurn);
  expect(told[1]).toContainEqual({ kind: 'cards-seen', onlyFor: 1, names: ['Stari'] });
  expect(JSON.stringify(told[0])).not.toContain('Stari');
});

test('an imagined game keeps what the seat sees, draws the rest afresh, and leaves the real game alone', () => {
  const { game, view, events } = table();
  const before = game.snapshot();
  const eventCount = events.length;
  const imagined = [1, 2, 3].map((seed) => view(0).imagine(Random.fromSeed(seed)));
  for (const copy of imagined) {
    const [mine, theirs] = copy.snapshot().players;
    expect(mine?.hand).toEqual(before.players[0]?.hand);
    expect(theirs?.field).toEqual(before.players[1]?.field);
    expect(copy.play(attack(0, 0))).toBeNull();
  }
  expect(new Set(imagined.map((copy) => copy.viewFor(1).hand[0]?.name)).size).toBe(3);
  expect(game.snapshot()).toEqual(before);
  expect(events.length).toEqual(eventCount);
});
