import { expect, test } from '@jest/globals';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Inspection } from '../../../tools/find/Inspection.js';
import { run, runBuilt, scratch } from '../../support/run.js';

function check(files: Record<string, string>, options: string[] = ['--json'], env = {}) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(scratch('jeu', path)), { recursive: true });
    writeFileSync(scratch('jeu', path), text);
  }
  const { code, text: output, error: errors } = runBuilt(['check', 'jeu', ...options], '', env);
  return { code, output, errors, json: () => JSON.parse(output) as Inspection };
}

const NO_JDK = { PATH: '/nowhere' };
const UNWRITTEN = {
  'src/Joueur.java': 'interface Joueur { void joue(); default void passe() {} }',
  'src/Robot.java': 'class Robot implements Joueur {}',
};

test('remarks are advice, in French, with their place; nothing is written or run', () => {
  const mon = 'public class Pokémon {\n  public int vie;\n  static { new java.io.File("ran").mkdir(); }\n}';
  const { code, output } = check({ 'src/Pokémon.java': mon }, []);
  expect(code).toBe(0);
  expect(output).toContain('Le code compile.');
  expect(output).toMatch(/Attribut public[^]*src\/Pokémon.java:2/);
  expect(output).toContain('README.md');
  expect(readdirSync(scratch('jeu'), { recursive: true })).toHaveLength(2);
  expect(existsSync(scratch('ran'))).toBe(false);
});

test("the compiler's errors fail the check, each with its line", () => {
  const { code, json } = check({ 'src/Jeu.java': 'class Jeu {\n  int vie = force;\n}' });
  expect(code).toBe(1);
  expect(json().compilation.errors).toEqual([
    { file: 'src/Jeu.java', line: 2, message: 'cannot find symbol: variable force' },
  ]);
});

test('with no JDK, it does not know, unless a class lacks a method of its interface', () => {
  expect(check({ 'src/Jeu.java': 'class Jeu {}' }, ['--json'], NO_JDK).json().compilation).toMatchObject({
    verdict: 'not-checked',
    doubt: { kind: 'no-jdk' },
  });
  expect(check(UNWRITTEN, ['--json'], NO_JDK).json().compilation.errors).toEqual([
    { file: 'src/Robot.java', line: 1, message: "Robot n'écrit pas la méthode joue de Joueur." },
  ]);
});

test.each([
  ['a library of Java', { 'src/Jeu.java': 'import com.google.gson.Gson; class Jeu { Gson gson; }' }],
  [
    'a library of TypeScript',
    { 'src/Jeu.ts': "import chalk from 'chalk'; export class Jeu { ink = chalk; }", 'tsconfig.json': '{}' },
  ],
  ['a tsconfig.json', { 'src/Jeu.ts': 'export class Jeu {}' }],
])('without %s, there is no verdict', (_, files) => {
  const { code, json } = check(files);
  expect(json().compilation.verdict).toBe('not-checked');
  expect(code).toBe(0);
});

test('Java that is newer than the JDK is never said to fail', () => {
  const { json } = check({
    'src/Jeu.java': 'class Jeu { Jeu(int n) { if (n < 0) throw new Error(); super(); } }',
  });
  expect(json().compilation.verdict).not.toBe('fails');
});

test('TypeScript is checked with its own settings', () => {
  const files = { 'src/Jeu.ts': 'export class Jeu {\n  play(move) {}\n}', 'tsconfig.json': '{}' };
  expect(check(files).json().compilation.verdict).toBe('compiles');
  expect(
    check({ 'tsconfig.json': '{ "compilerOptions": { "strict": true } }' }).json().compilation.errors,
  ).toMatchObject([{ file: 'src/Jeu.ts', line: 2 }]);
});

test('a file that does not parse is named, and the others still get their remarks', () => {
  const { code, json } = check({
    'src/A.java': 'class A { int x = ; }',
    'src/B.java': 'class B { public int x; }',
  });
  expect(code).toBe(1);
  expect(json().compilation.errors).toMatchObject([{ file: 'src/A.java', line: 1 }]);
  expect(json().remarks).toMatchObject([{ kind: 'public-field', file: 'src/B.java', line: 1 }]);
});

test('the diagram and the report are held against the code', () => {
  const report =
    '# Rapport\n\n## Conception\n\n`Jeu` tient une `Pioche`, et la classe Arbitre juge, par une interface Java.\n\n## Plan\n\nAjouter `Boutique`.\n';
  const files = {
    'src/Jeu.java': 'class Jeu {}',
    'uml/semaine1.puml': '@startuml\nclass Jeu\nclass Pioche\n@enduml',
    'rapports/semaine1.md': report,
  };
  const { code, json } = check(files, ['--json', '--no-compile']);
  expect(code).toBe(1);
  expect(json().diagram?.differences).toMatchObject([{ kind: 'extra-type', type: 'Pioche' }]);
  expect(json().report?.unknownNames).toEqual([
    { name: 'Pioche', line: 5 },
    { name: 'Arbitre', line: 5 },
  ]);
});

test('a folder with no code is refused by name', () => {
  const { code, errors } = check({ 'notes.txt': 'rien' });
  expect(code).toBe(1);
  expect(errors).toContain('« jeu » ne contient ni classe');
});

test('Ctrl-C ends it with 130, and with no stack trace', async () => {
  writeFileSync(scratch('Jeu.java'), 'class Jeu {}');
  const others = process.listeners('SIGINT');
  const checking = run(['check', scratch()]);
  while (process.listenerCount('SIGINT') === others.length) await setImmediate();
  process.listeners('SIGINT').at(-1)?.('SIGINT');
  expect(await checking).toMatchObject({ code: 130, text: '', error: '' });
});

test('a path that leads through a file is refused by name', async () => {
  writeFileSync(scratch('notes.txt'), 'rien');
  const path = scratch('notes.txt', 'src');
  expect(await run(['check', path])).toMatchObject({ code: 1, error: expect.stringContaining(path) });
});
