import { expect, test } from '@jest/globals';
import { shellLine } from '../../../tools/commands/cli/shellLine.js';

test('on Windows a word is put in double quotes, which cmd and PowerShell both read', () => {
  const words = ['play', '.\\nim', "l'as.ts,random", 'C:\\my games\\', 'a"b'];
  expect(shellLine(words, 'win32')).toBe(String.raw`play .\nim "l'as.ts,random" "C:\my games\\" "a""b"`);
});

test('elsewhere a word is put in single quotes, in which a shell expands nothing', () => {
  expect(shellLine(['a,b', "./l'as $(x).ts"], 'linux')).toBe(String.raw`a,b './l'\''as $(x).ts'`);
});
