import { describe, expect, test } from '@jest/globals';
import * as v from 'valibot';
import { decodeText } from '../../../src/storage/core/decodeText.js';
import { JsonFile } from '../../../src/storage/core/JsonFile.js';
import { Schemas } from '../../../src/storage/core/Schemas.js';
import { FILE_MESSAGES } from '../../../src/storage/core/FileMessages.js';

const open = (text: string) => new JsonFile('f.json', text, FILE_MESSAGES.en);

describe('a text reads the same however it was saved', () => {
  const text = '{"name": "Évoli, l’œuf"}';
  const utf16 = (prefix: string) => Buffer.from(prefix + text, 'utf16le');
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', utf16('\ufeff')],
    ['UTF-16 BE', utf16('\ufeff').swap16()],

    ['Windows-1252', Buffer.from('{"name": "\xc9voli, l\x92\x9cuf"}', 'latin1')],
  ])('%s', (_, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });
});

test('comments, trailing commas and any line ends are accepted', () => {
  expect(open('// mine\r\n{ "a": [1, 2,], /* and */\r "b": "//",\n}').value).toEqual({ a: [1, 2], b: '//' });
});

test.each([
  [' \n', 'f.json: the file is empty.'],
  ['name,health\n', 'f.json: this is not a JSON file.'],
  ['{"a": [1, 2', 'the file is cut short'],
  ['{"a": "Drac', 'the file is cut short'],
  ['{\n"a": 1\n"b": 2 }', 'f.json, line 3, column 1: invalid JSON: a comma is missing.'],
  ['{"a": feu}', 'line 1, column 7: invalid JSON: a value is expected'],
  ['{"a": 1}}', 'the file should end here'],
  ['{"a": 1, "a": 2}', 'line 1, column 10: the key "a" is given twice.'],
  ['['.repeat(100_000), 'column 65: the file is over the limit of 64 levels of nesting.'],
])('a broken file is refused with its place and cause (%#)', (text, message) => {
  expect(() => open(text)).toThrow(message);
});

test('a nesting of exactly 64 is accepted', () => {
  expect(open('['.repeat(64) + ']'.repeat(64)).value).toHaveLength(1);
});

describe('a wrong value is refused with its place', () => {
  const is = new Schemas(FILE_MESSAGES.en);
  const card = is.object({ health: is.integer(10, 40, 10), colour: v.optional(is.name(['red', 'green'])) });
  const schema = is.object({
    cards: is.either<unknown>('listOrCount', is.integer(0, 5), is.list(card, 0, 2)),
  });
  test.each([
    [
      '{"cards": [{"health": 15}]}',
      'line 1, column 23 (cards[0].health): expected a multiple of 10 from 10 to 40, not 15.',
    ],
    ['{"cards": [{"helth": 10}]}', '(cards[0].helth): unknown key "helth". Did you mean "health"?'],
    ['{"cards": [{}]}', 'the key "health" is missing.'],
    ['{"cards": [{"health": 10, "colour": "gren"}]}', 'unknown name "gren". Did you mean "green"?'],
    ['{"cards": 9}', 'expected an integer from 0 to 5, not 9.'],
    ['{"cards": "two"}', 'expected a list [ … ] or a number, not "two".'],
    ['{"cards": [7]}', '(cards[0]): expected an object { … }, not 7.'],
    ['{"cards": 1, "toString": 1}', 'unknown key "toString"'],
    ['{"cards": 1, "\\u001b[2J": 1}', 'unknown key "\ufffd[2J"'],
  ])('%s', (text, message) => {
    expect(() => open(text).validate(schema)).toThrow(message);
  });
});

test('a long file is refused at its first fault, and the rest is not looked at', () => {
  let looks = 0;
  const item = v.custom(() => ++looks < 0, 'no move');
  const file = open(JSON.stringify({ moves: Array<number>(80_000).fill(0) }));
  expect(() => file.validate(v.object({ moves: v.array(item) }))).toThrow('(moves[0]): no move');
  expect(looks).toBe(1);
});
