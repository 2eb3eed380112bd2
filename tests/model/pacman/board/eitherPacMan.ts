import { expect, test } from '@jest/globals';
import type { Actor } from '../../../../src/model/pacman/board/Actor.js';
import { Down, Left, moves, Right, Up } from './play.js';

/** What holds for Pac-Man however he turns. `create` puts him in the small maze, at 35,75. */
export function testEitherPacMan(create: () => Actor) {
  test('a reversal applies at once, anywhere', () => {
    const pacMan = create();
    expect(moves(pacMan, 1)).toEqual(['34,75']);
    expect(moves(pacMan, 1, Right)).toEqual(['35,75']);
    expect(pacMan.getIntention()).toBeNull();
    expect(moves(pacMan, 1)).toEqual(['36,75']);
    expect(moves(pacMan, 2, Left)).toEqual(['35,75', '34,75']);
  });

  test('a turn that meets a wall at the next centre is forgotten, and an opening just passed is not taken', () => {
    const pacMan = create();
    moves(pacMan, 1);
    expect(moves(pacMan, 8, Up).at(-1)).toBe('26,75');
    expect(pacMan.getIntention()).toBeNull();
    expect(moves(pacMan, 8, Down).at(-1)).toBe('18,75');
    expect(pacMan.getDirection()).toBe(Left);
  });

  test('one pixel left of the first is the last', () => {
    expect(moves(create(), 36).slice(-5)).toEqual(['3,75', '2,75', '1,75', '0,75', '71,75']);
  });

  test('he stops on the centre before a wall, and is blocked from the first move that fails', () => {
    const pacMan = create();
    pacMan.setDirection(Up);
    const story = [
      [undefined, 48, '35,27', false],
      [undefined, 1, '35,27', true],
      [Up, 1, '35,27', true],
      [Down, 1, '35,28', false],
      [Up, 1, '35,27', false],
      [undefined, 1, '35,27', true],
      [Left, 1, '34,27', false],
      [undefined, 8, '27,27', true],
      [Right, 1, '28,27', false],
    ] as const;
    for (const [asked, count, pixel, isBlocked] of story) {
      expect(moves(pacMan, count, asked).at(-1)).toBe(pixel);
      expect(pacMan.isBlocked()).toBe(isBlocked);
    }
  });

  test('his position is fractional, and his pixel is rounded down', () => {
    const pacMan = create();
    pacMan.setSpeed(0.5);
    expect(moves(pacMan, 1)).toEqual(['34,75']);
    expect(pacMan.getRealX()).toBe(34.5);
    expect(moves(pacMan, 1)).toEqual(['34,75']);
    expect(pacMan.getRealX()).toBe(34);
  });

  test('a fast move keeps its whole step past a centre, but ends on the centre before a wall', () => {
    const pacMan = create();
    pacMan.setSpeed(1.5);
    expect(moves(pacMan, 6).at(-1)).toBe('26,75');
    pacMan.setPosition({ x: 35, y: 75 });
    pacMan.setDirection(Up);
    pacMan.setSpeed(1.26);
    moves(pacMan, 39);
    expect(pacMan.getRealY()).toBe(27);
  });

  test('he stands still for his stop time, and keeps an intention that is given meanwhile', () => {
    const pacMan = create();
    const nextX = () => {
      pacMan.nextFrame();
      return pacMan.getX();
    };
    pacMan.setStopTime(2);
    expect(nextX()).toBe(35);
    expect(nextX()).toBe(35);
    expect(nextX()).toBe(34);
    pacMan.setStopTime(1);
    pacMan.setIntention(Right);
    expect(nextX()).toBe(34);
    expect(nextX()).toBe(35);
  });
}
