import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { runBuilt, scratch, startBuilt } from '../../../support/run.js';
import { BARE_GIT } from '../../rendu/Student.js';
import { courseOf, edit, install, solve } from '../pupil.js';

const course = courseOf('pookemon');

const IDENTITY = {
  ...BARE_GIT,
  GIT_AUTHOR_NAME: 'a',
  GIT_AUTHOR_EMAIL: 'a@example.invalid',
  GIT_COMMITTER_NAME: 'a',
  GIT_COMMITTER_EMAIL: 'a@example.invalid',
};
const fresh = mkdtempSync(join(tmpdir(), 'pookemon-workshop-'));
const at = (path = '') => scratch('mon jeu é', path);
const POKEMON = 'src/model/pookemon/cards/Pokemon.ts';

function workshop(...options: string[]) {
  const { code, text, error } = runBuilt(['workshop', at(), ...options]);
  return { code, text, flat: `${text} ${error}`.replace(/\s+/g, ' ') };
}
const done = () =>
  (JSON.parse(workshop('--json').text) as { tasks: { id: string; done: boolean }[] }).tasks.flatMap((task) =>
    task.done ? task.id : [],
  );
const write = (name: string, body: string) => {
  const blank = course.tasks.flatMap(({ blanks }) => blanks).find((candidate) => candidate.name === name);
  edit(at(blank?.file), `throw new Error('À écrire : ${name}');`, body);
};
const solveFirst = (count: number) => {
  for (const task of course.tasks.slice(0, count)) solve(at(), task);
};
const git = (...args: string[]) => execFileSync('git', args, { cwd: at(), encoding: 'utf8' });

beforeAll(() => {
  execFileSync(process.execPath, [packagePath('dist/pookemon.js'), 'workshop', fresh], {
    env: { ...process.env, ...IDENTITY },
  });
});
afterAll(() => rm(fresh, { recursive: true }));

describe('a new workshop', () => {
  test("is a committed repository in the course's layout, which can say where it starts with nothing installed", () => {
    cpSync(fresh, at(), { recursive: true });
    const layout = [
      '.gitignore',
      '.gitlab-ci.yml',
      'README.md',
      'rapports/rapport.md',
      'uml/.gitkeep',
      'lecons/etape1.md',
    ];
    expect(git('ls-files').split('\n')).toEqual(expect.arrayContaining(layout));
    expect(workshop().flat).toMatch(/0 tâche faite sur 5 .*conception\.puml .*npm install/);
    expect(workshop('--task', '1', '--hint').flat).toContain('healthLeft');
    expect(workshop('--task', '1', '--solution').text).toContain(
      'public isKnockedOut(): boolean {\n  return this.healthLeft === 0;',
    );
    expect(done()).toEqual([]);
    expect(git('status', '--porcelain')).toBe('');
    solveFirst(1);
    expect(workshop('--json')).toMatchObject({
      code: 1,
      text: '',
      flat: expect.stringContaining('npm install'),
    });
  });

  test('may start at a later step, with the earlier ones given', () => {
    expect(JSON.parse(workshop('--step', '2', '--json').text)).toMatchObject({
      step: 2,
      tasks: course.tasks.filter(({ step }) => step === 2).map(({ id }) => ({ id, done: false })),
    });
    expect(readFileSync(at(POKEMON), 'utf8')).toBe(course.step(1).text(POKEMON));
    expect([1, 2].map((step) => existsSync(at(course.step(step).entry)))).toEqual([false, true]);
  });
});

describe('in a workshop', () => {
  beforeEach(() => {
    cpSync(fresh, at(), { recursive: true });
    install(at());
  });

  test('a solution that is not ours passes', () => {
    write(
      'Pokemon.changeHealth',
      'this.healthLeft += change;\nif (this.healthLeft < 0) this.healthLeft = 0;\nif (this.healthLeft > this.maxHealth) this.healthLeft = this.maxHealth;',
    );
    write('Pokemon.isKnockedOut', 'return this.health <= 0;');
    write(
      'Element.isWeakTo',
      'return (Element.CYCLE.indexOf(other) + 1) % 4 === Element.CYCLE.indexOf(this);',
    );
    write(
      'RandomPokemonFactory.create',
      `
      const made: Pokemon[] = [];
      while (made.length < count) {
        const name = this.chance.pick(POKEMON_NAMES);
        const [attack, health] = [this.chance.between(1, 4) * 10, this.chance.between(10, 20) * 10];
        if (!made.some((other) => other.name === name)) made.push(new Pokemon(name, this.chance.pick(Element.CYCLE), health, attack));
      }
      return made;`,
    );
    expect(done()).toEqual(['sante', 'cycle', 'fabrique']);
  });

  test('a rendu lists the open tasks, and is made all the same', () => {
    solveFirst(4);
    execFileSync('git', ['commit', '-am', 'Quatre tâches'], {
      cwd: at(),
      env: { ...process.env, ...IDENTITY },
    });
    const { code, error } = runBuilt(['rendu', '1', '--project', at()], '', IDENTITY);
    expect(code).toBe(0);
    expect(error.match(/La tâche \d+/g)).toEqual(['La tâche 5']);
    expect(git('show', 'rendu1:uml/semaine1.puml')).toContain('class "RandomPokemonFactory"');
  });

  test("a rendu hands in the student's drawing, and says how far it is from their code", () => {
    const handIn = (week: number, drawing: string) => {
      writeFileSync(at('uml/conception.puml'), drawing);
      git('add', 'uml');
      execFileSync('git', ['commit', '-m', 'Le dessin'], { cwd: at(), env: { ...process.env, ...IDENTITY } });
      const said = runBuilt(['rendu', String(week), '--project', at()], '', IDENTITY);
      expect(git('show', `rendu${week}:uml/semaine${week}.puml`)).toBe(drawing);
      return said;
    };
    const drawing = course.text('dessin1.puml');
    expect(handIn(1, drawing).text).toContain('0 différence entre le diagramme et le code');
    expect(handIn(2, drawing.replace('"1 element"', '"* element"')).error).toContain('1 différence entre');
  });

  test('--watch gives a new verdict at each save', async () => {
    const { child, until, ended, seen } = startBuilt(['workshop', at(), '--watch']);
    await until((text) => text.includes('Ctrl-C'));
    solveFirst(1);
    await until((text) => text.includes('Tâche 2'));
    child.kill();
    await ended;
    expect(seen.text).toMatch(/0 tâche faite.*1 tâche faite/s);
  });

  test('--next waits for the step to pass, refuses a clash by name, and changes no file of the student', () => {
    solveFirst(4);
    expect(workshop('--next')).toMatchObject({ code: 1, flat: expect.stringContaining('Tâche 5') });
    solveFirst(5);
    const mine = 'src/model/pookemon/table/Field.ts';
    const entry = course.step(1).entry;
    mkdirSync(at('src/model/pookemon/table'));
    writeFileSync(at(mine), 'export class Field {}');
    expect(workshop('--next')).toMatchObject({ code: 1, flat: expect.stringContaining(mine) });
    expect(existsSync(at('lecons/etape2.md'))).toBe(false);

    unlinkSync(at(mine));
    edit(at(entry), 'gagne', 'triomphe');
    git('add', '-A');
    expect(workshop('--next').code).toBe(0);
    expect(git('diff', '--name-only')).toBe('rapports/rapport.md\nworkshop.json\n');
  });
});
