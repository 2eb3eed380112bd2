import { expect, test } from '@jest/globals';
import { MazeBoard } from '../../../../src/model/pacman/board/MazeBoard.js';
import { GameType } from '../../../../src/model/pacman/maze/GameType.js';
import { testEitherPacMan } from './eitherPacMan.js';
import { Down, moves, Right, started, Up } from './play.js';

const create = () => started(new MazeBoard(GameType.TEST)).getPacMan();

testEitherPacMan(create);

test.each([
  [Up, '35,74'],
  [Down, '35,76'],
])('he turns %s in the move that reaches the centre, and goes that way in the next', (way, next) => {
  const pacMan = create();
  moves(pacMan, 5);
  expect(moves(pacMan, 1, Right)).toEqual(['31,75']);
  expect(moves(pacMan, 3, way)).toEqual(['32,75', '33,75', '34,75']);
  expect(pacMan.getIntention()).toBe(way);
  expect(moves(pacMan, 1)).toEqual(['35,75']);
  expect(pacMan.getDirection()).toBe(way);
  expect(moves(pacMan, 1)).toEqual([next]);
});

test('a fast move that turns ends exactly on the centre', () => {
  const pacMan = create();
  pacMan.setSpeed(1.4);
  moves(pacMan, 3);
  moves(pacMan, 1, Right);
  moves(pacMan, 2, Up);
  expect(pacMan.getDirection()).toBe(Up);
  expect(pacMan.getRealX()).toBe(35);
  expect(pacMan.getRealY()).toBe(75);
});

test('he turns into no wall from a centre, and forgets a turn that he asks for while he is blocked', () => {
  const pacMan = create();
  pacMan.setPosition({ x: 27, y: 75 });
  expect(moves(pacMan, 1, Up)).toEqual(['26,75']);
  pacMan.setPosition({ x: 27, y: 27 });
  moves(pacMan, 1, Up);
  expect(pacMan.getIntention()).toBeNull();
});
