import { describe, expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText } from '../../../src/storage/core/decodeText.js';
import { launchScript } from '../../../tools/commands/rendu/archive/launchScript.js';
import { FolderTree } from '../../../tools/read/project/FolderTree.js';
import { Project } from '../../../tools/read/project/Project.js';
import { scratchFolder } from '../scratchFolder.js';

type Files = Record<string, string | Buffer>;

const MAIN = `package jeu;
import jeu.cartes.Carte;
// void main(String[] args) is further down.
public class Partie {
  public static void main(String[] args) throws Exception {
    String name = new java.util.Scanner(System.in).nextLine();
    byte[] rules = Partie.class.getResourceAsStream("/regles.txt").readAllBytes();
    System.out.print(name + "|" + String.join("|", args) + "|" + new Carte().letter() + "|" + new String(rules));
    System.exit(3);
  }
}`;

const CARD = "package jeu.cartes; public class Carte { public int letter() { return 'é'; } }";

const scriptOf = (folder: string) =>
  launchScript(new Project(FolderTree.of(folder, (file) => decodeText(readFileSync(file)))));

/** Runs the script of a project, from another folder. Git brings its own bash to Windows, where no other may be. */
async function launched(files: Files, args: string[] = [], env: NodeJS.ProcessEnv = {}) {
  const inside = Object.entries(files).map(([path, content]) => [`mon rendu/${path}`, content] as const);
  const folder = join(scratchFolder(Object.fromEntries(inside)), 'mon rendu');
  writeFileSync(join(folder, 'lancer.sh'), (await scriptOf(folder)) ?? '');
  const call = ['-c', 'alias.bash=!bash', 'bash', 'mon rendu/lancer.sh', ...args];
  const options = { cwd: dirname(folder), input: 'Ana\n', env: { ...process.env, ...env } };
  const { stdout, stderr, status } = spawnSync('git', call, options);
  return { text: String(stdout), error: String(stderr), status, left: readdirSync(folder) };
}

describe('for Java', () => {
  test.each(['utf8', 'latin1'] as const)(
    'it compiles sources in %s, without the tests, and runs them',
    async (encoding) => {
      const files = {
        'src/jeu/Partie.java': MAIN,
        "src/jeu/l'$(exit) cartes/Carte.java": Buffer.from(CARD, encoding),
        'src/jeu/PartieTest.java': 'import org.junit.Test; class PartieTest {}',
        'src/regles.txt': 'piocher',
      };
      expect(await launched(files, ['a', 'b c'])).toEqual({
        text: 'Ana|a|b c|233|piocher',
        error: '',
        status: 3,
        left: ['lancer.sh', 'src'],
      });
    },
  );

  test('of several main methods it takes Main’s, and CLASSE names another', async () => {
    const printing = (word: string) =>
      `public static void main(String... args) { System.out.print("${word}"); }`;
    const files = {
      'Essai.java': `class Essai {\n  static class Dedans {\n    ${printing('essai')}\n  }\n}`,
      'Jeu.java': `class Jeu {}\nclass Main { ${printing('jeu')} }`,
    };
    expect(await scriptOf(scratchFolder(files))).toContain('#   Essai$Dedans\n');
    expect((await launched(files)).text).toBe('jeu');
    expect((await launched(files, [], { CLASSE: 'Essai$Dedans' })).text).toBe('essai');
  });

  test.each([
    ['pom.xml', 'compile dependency:build-classpath'],
    ['build.gradle.kts', '--init-script'],
    ['build.xml', 'ant -quiet compile'],
  ])('with a %s it uses that build, in a script that bash can read', async (file, command) => {
    const script = await scriptOf(
      scratchFolder({ [file]: '<target name="compile"/>', 'src/Partie.java': MAIN }),
    );
    const check = spawnSync('git', ['-c', 'alias.bash=!bash', 'bash', '-n'], { input: script ?? '' });
    expect(script).toContain(command);
    expect(String(check.stderr)).toBe('');
  });
});

describe('for npm', () => {
  const project = (engines: object) => ({
    'package.json': JSON.stringify({ engines, scripts: { build: 'node build.cjs', start: 'node game.cjs' } }),
    'node_modules/.keep': '',
    'build.cjs': "require('fs').copyFileSync('src/game.ts', 'game.cjs')",
    'src/game.ts': "console.log(process.argv.slice(2).join('|')); process.exitCode = 2",
  });

  test('it builds, then runs the program with its arguments', async () => {
    const outcome = await launched(project({ node: '>=20.19' }), ['resume', 'ma partie']);
    expect(outcome).toMatchObject({ text: 'resume|ma partie\n', status: 2 });
  });

  test('it stops if Node is older than the project asks', async () => {
    const outcome = await launched(project({ node: '>=999' }));
    expect(outcome).toMatchObject({ error: expect.stringContaining('Il faut Node.js 999.0'), status: 1 });
  });

  test('with no start script it runs main.ts, and with neither there is no script', async () => {
    expect(await scriptOf(scratchFolder({ 'package.json': '{', 'src/main.ts': '' }))).toContain(
      'tsx@4 ./src/main.ts',
    );
    expect(await scriptOf(scratchFolder({ 'src/Card.ts': '' }))).toBeNull();
  });
});
