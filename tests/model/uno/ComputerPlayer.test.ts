import { expect, test } from '@jest/globals';
import { Chance } from '../../../src/model/core/Chance.js';
import { ComputerPlayer } from '../../../src/model/uno/players/ComputerPlayer.js';
import { Tactician } from '../../../src/model/uno/strategies/Tactician.js';
import { BoardViewpoint } from '../../../src/model/uno/table/BoardViewpoint.js';
import { A, B, scene } from './scene.js';

/** All that one computer plays with this hand on a red 5, over many tries, when the next player has so many cards. */
async function choices(hand: string, rivalCards = 7) {
  const { board } = scene('red 5', [hand, rivalCards]);
  const computer = new ComputerPlayer(A, new Tactician(), Chance.fromSeed(1));
  computer.hand.replaceWith(board.active.hand.cards);
  const offer = {
    playable: computer.hand.cards.filter((card) => card.matches(board.top)),
    alternative: 'draw' as const,
  };
  const played = new Set<string>();
  for (let tries = 0; tries < 40; tries++) {
    const choice = await computer.chooseCard(offer, new BoardViewpoint(board, A));
    played.add(choice === null ? 'nothing' : `${choice.card.name}${choice.callsUno ? ' uno' : ''}`);
  }
  return [...played].sort();
}

test('the computer changes strategy with the table: colour, then symbol, then effects', async () => {
  expect(await choices('red 3, red 8, green 5, wild')).toEqual(['red 8']);
  expect(await choices('red 8, blue 5, green 5, green 1, wild')).toEqual(['green 5']);
  expect(await choices('red 8, blue 5, green 5, green 1, wild', 2)).toEqual(['wild']);
});

test('a strategy that has no favourite gives way to any card', async () => {
  expect(await choices('red 1, red 2, blue 3', 2)).toEqual(['red 1', 'red 2']);
});

test('it only bluffs when the next player is about to go out', async () => {
  expect(await choices('red 1, blue 2, +4')).toEqual(['red 1']);
  expect(await choices('red 1, blue 2, +4', 2)).toEqual(['+4']);
});

test('it calls UNO, and plays nothing only when it has nothing to play', async () => {
  expect(await choices('red 1, blue 2')).toEqual(['red 1 uno']);
  expect(await choices('blue 1, blue 2')).toEqual(['nothing']);
});

test('it names the colour that it holds most', async () => {
  const { board } = scene('red 5', ['wild, blue 1, green 1, green 2', 3]);
  const computer = new ComputerPlayer(A, new Tactician(), Chance.fromSeed(1));
  expect(await computer.chooseColour(new BoardViewpoint(board, A))).toBe('green');
});

test.each([
  [3, [false]],
  [4, [false, true]],
])('against the +4 of a hand of %d cards, it challenges: %j', async (cards, expected) => {
  const viewpoint = new BoardViewpoint(scene('red 5', [cards, 3]).board, B);
  const computer = new ComputerPlayer(B, new Tactician(), Chance.fromSeed(1));
  const answers = await Promise.all(Array.from({ length: 30 }, () => computer.wantsToChallenge(viewpoint)));
  expect([...new Set(answers)].sort()).toEqual(expected);
});
