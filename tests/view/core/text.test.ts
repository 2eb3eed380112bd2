import { expect, test } from '@jest/globals';
import { padEnd, spread, width, wrap } from '../../../src/view/core/text/layout.js';
import { paint } from '../../../src/view/core/text/paint.js';
import { excerpt, printable } from '../../../src/view/core/text/printable.js';

test('paint and combining accents take no column, and a wide character two', () => {
  expect(['Évoli', 'E\u0301voli', paint('red', 'Évoli'), 'Nidoran♀', '龍'].map(width)).toEqual([
    5, 5, 5, 8, 2,
  ]);
  expect(width(padEnd(paint('red', 'é'), 4))).toBe(4);
  expect(spread('a', 'b', 5, '-')).toBe('a---b');
});

test('a line breaks between words, never beside French punctuation or inside a path', () => {
  expect(wrap('tapez « fin » ou aide : voilà', 10)).toEqual(['tapez', '« fin » ou', 'aide :', 'voilà']);
  expect(wrap('in /a/very/long/path.json', 10)).toEqual(['in', '/a/very/long/path.json']);
});

test("no control character of a user's text reaches the terminal", () => {
  expect(printable('a\u001b[2Jb\u0007\r\u009b\u202e')).toBe('a\ufffd[2Jb\ufffd\ufffd\ufffd\ufffd');
  expect(excerpt('x'.repeat(5000), 5)).toBe('xxxx…');
});
