import { expect, test } from '@jest/globals';
import { authorsOf } from '../../../tools/find/review/commitFacts.js';
import { sourcePrints } from '../../../tools/find/review/sourcePrints.js';
import { SourceRegister } from '../../../tools/find/review/SourceRegister.js';

function registerOf(teams: Record<string, string[]>) {
  const register = new SourceRegister();
  for (const [team, texts] of Object.entries(teams))
    register.add(team, {
      branch: 'rendu1',
      sources: sourcePrints(new Map(texts.map((text, at) => [`${at}.java`, text]))),
    });
  return register;
}

test('comments, imports and layout do not hide that two teams have the same sources, and a text does tell them apart', () => {
  const register = registerOf({
    a: ['class A { String s = "//a"; }'],
    b: ['package b;\r\n/* ours */ class A {\r\n  String s = "//a"; // really\r\n}'],
    c: ['class A { String s = "//c"; }'],
  });
  expect(register.twinsOf('a')).toEqual([{ team: 'b', branch: 'rendu1', share: 1 }]);
  expect(register.twinsOf('c')).toEqual([]);
});

test.each(["'http://a'", '`http://a`', "'src/*'"])('what follows %s in TypeScript still counts', (text) => {
  const register = registerOf({
    a: [`import { A, B } from 'x';\nload(${text}, 1);`],
    b: [`import {\n  A,\n  B,\n} from 'x';\nload(${text}, 1);`],
    c: [`import { A, B } from 'x';\nload(${text}, 2);`],
  });
  expect(register.twinsOf('a').map(({ team }) => team)).toEqual(['b']);
});

test('what the teacher gave to everybody makes no twins', () => {
  const given = `class Given { ${'int a; '.repeat(100)} }`;
  const register = registerOf(
    Object.fromEntries(Array.from('AABCDE', (own, team) => [team, [given, `class ${own} {}`]])),
  );
  expect(register.twinsOf('0')).toMatchObject([{ team: '1' }]);
  expect(register.twinsOf('2')).toEqual([]);
});

test('one person under two names or two addresses is one author, and a merge is not counted', () => {
  const commit = (name: string, email: string, isMerge = false) => ({ name, email, time: 0, isMerge });
  const commits = [
    commit('Ana', 'a@iut'),
    commit('ana42', 'a@home'),
    commit('ANA', 'a@home'),
    commit('Bo', 'b@iut'),
    commit('Bo', 'b@iut', true),
  ];
  expect(authorsOf(commits)).toEqual([
    { name: 'Ana', commits: 3 },
    { name: 'Bo', commits: 1 },
  ]);
});
