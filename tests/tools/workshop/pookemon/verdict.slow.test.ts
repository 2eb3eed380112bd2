// What a student may write or do that must neither fool the verdict nor puzzle them.
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { withBlanks } from '../../../../tools/commands/workshop/course/blanks.js';
import { stubOf } from '../../../../tools/commands/workshop/course/Task.js';
import { run, runBuilt, scratch } from '../../../support/run.js';
import { scratchFolder } from '../../scratchFolder.js';
import { courseOf, edit, install, read, solve } from '../pupil.js';

type Progress = { tasks: { id: string; done: boolean }[]; passed: boolean };

const course = courseOf('pookemon');
const fresh = scratchFolder();
const POKEMON = 'src/model/pookemon/cards/Pokemon.ts';
const at = (path = '') => scratch('jeu', path);
const screen = async (...options: string[]) => (await run(['workshop', at(), ...options])).flat;

async function progress() {
  const { tasks, passed } = JSON.parse((await run(['workshop', at(), '--json'])).text) as Progress;
  return { open: tasks.filter(({ done }) => !done).map(({ id }) => id), passed };
}

/** The folder holds our code up to this step, and the student has been set it all. */
function solvedUpTo(number: number) {
  const step = course.step(number);
  for (const path of course.filesOf(step)) cpSync(`${step.root}/${path}`, at(path));
  edit(at('workshop.json'), '"step": 1', `"step": ${number}`);
}

function rewrite(name: string, body: string) {
  const blank = course.tasks.flatMap(({ blanks }) => blanks).find((each) => each.name === name);
  if (blank === undefined) throw new Error(`No task has ${name}`);
  writeFileSync(
    at(blank.file),
    withBlanks(read(at(), blank.file), [blank]).replace(stubOf(blank), () => body),
  );
}

beforeAll(() => {
  runBuilt(['workshop', fresh]);
});

beforeEach(() => {
  cpSync(fresh, at(), { recursive: true });
  install(at());
});

test('each of these wrong answers fails at its own task', async () => {
  solvedUpTo(2);
  rewrite('Pokemon.strike', 'target.healthLeft -= damage; this.attackCount++;');
  rewrite('RandomPokemonFactory.drawMultiple', 'return Math.floor(this.chance.between(min, max) / 10) * 10;');
  rewrite('Element.bonusAgainst', 'return target.isWeakTo(this) ? 10 : this.isWeakTo(target) ? -10 : 0;');
  rewrite('Field.at', 'return slot < Field.SLOTS ? (this.occupants[slot] ?? null) : null;');
  rewrite('Viewpoint.hand', 'return this.board.active.hand.cards;');
  expect((await progress()).open).toEqual(['affinite', 'attaque', 'fabrique', 'terrain', 'combat', 'vue']);
});

test('neither the copies of the tests nor the settings of Jest count', async () => {
  solvedUpTo(1);
  rewrite('Pokemon.isKnockedOut', 'return this.health <= 1;');
  writeFileSync(at('tests/model/pookemon/cards/Pokemon.test.ts'), '');
  writeFileSync(at('jest.config.js'), 'export default { passWithNoTests: true };');
  expect(await screen()).toMatch(/4 tâches faites.*knocked out at 0.*n'est pas celle du cours/);
  rewrite('Pokemon.isKnockedOut', 'return this.health === 0;');
  rmSync(at('tests'), { recursive: true });
  expect(await progress()).toEqual({ open: [], passed: true });
});

test("a student's own test counts, but not what they do to the lines that try it", async () => {
  solvedUpTo(4);
  rewrite('ownTests.test.testKamikaze', 'expect(power.name).toBeDefined();');
  edit(
    at('tests/model/pookemon/powers/first/ownTests.test.ts'),
    "'the test passes, so it proves nothing'",
    "'the test fails'",
  );
  expect((await progress()).open).toEqual(['kamikaze']);
});

test('a stub that is kept as a comment, a second observer and a class of their own break nothing', async () => {
  solvedUpTo(3);
  rewrite(
    'Element.isWeakTo',
    `// throw new Error('À écrire : Element.isWeakTo');\nreturn other === Element.CYCLE.at(Element.CYCLE.indexOf(this) - 1);`,
  );
  edit(
    at('src/app/pookemon/steps/gameModule.ts'),
    '// Controller',
    'bind(BOARD_OBSERVER).toConstantValue({ update: () => undefined });',
  );
  writeFileSync(at('src/Mine.ts'), 'export class Mine {}');
  expect(await progress()).toEqual({ open: [], passed: true });
});

test.each([
  [
    'while (!attacker.isKnockedOut())',
    'for (;;)',
    /ne va pas à son terme : npm start -- --seed 1 .*boucle sans fin/,
  ],
  ['factory.create(2)', 'factory.create(1)', /ne va pas à son terme.*must make two Pokémon .*step1\.ts:\d+/],
])('a step whose program has « %s » turned into « %s » does not pass', async (from, to, words) => {
  solvedUpTo(1);
  edit(at(course.step(1).entry), from, to);
  expect(await screen()).toMatch(words);
  expect((await run(['workshop', at(), '--next'])).error).toContain('ne va pas à son terme');
});

test('a timer that repeats fails no task, and is named for holding the program', async () => {
  solvedUpTo(1);
  rewrite('Pokemon.isKnockedOut', 'setInterval(() => 0, 1000); return this.health === 0;');
  expect(await screen()).toMatch(/5 tâches faites.*Un setInterval de votre code/);
});

test.each([
  ['this.healthLeft += change;', /« health stays between 0 and full » .*test\.ts:\d+ Attendu 0 Obtenu -30/],
  ["console.log('reçu\\u0007', change);", /Obtenu 100 Votre code a écrit : reçu\ufffd -130/],
  ['process.exit(0);', /appelle process\.exit/],
  ['int h = 3;', /compilation dans .*Pokemon\.ts:\d+ int h = 3; .* se dit let h = 3;/],
  ['healthLeft += change;', /Cannot find name .* se nomme en entier/],
  ["this.healthLeft = 'none';", /compilation dans .*Pokemon\.ts:\d+ .*Type 'string' is not assignable/],
  ['this.changeHealth(change);', /s'appelle elle-même sans fin/],
  ["throw new RangeError('\\u0007non');", /l'interrompt : RangeError: \ufffdnon .*Pokemon\.ts:\d+/],
])('the fault of « %s » is told in plain words', async (body, words) => {
  rewrite('Pokemon.changeHealth', body);
  expect(await screen()).toMatch(words);
});

const BALANCED = `import { Pokemon } from './Pokemon.js';
import type { PokemonFactory } from './PokemonFactory.js';
import { RandomPokemonFactory } from './RandomPokemonFactory.js';
export class Balanced extends RandomPokemonFactory implements PokemonFactory {
  public override create(count: number): Pokemon[] {
    return super.create(count).map(({ name, element, attack }) => new Pokemon(name, element, 230 - 3 * attack, attack));
  }
}`;

test.each([
  ["Pokemon.js'", "Pokemon'", 'finit par .js'],
  ['import type', 'import', "s'importe par import type"],
  ['import { Pokemon }', 'import type { Pokemon }', 'sans le mot type'],
  ['override ', '', '@Override est obligatoire'],
  ['return', "this.createNamed('Mew'); return", 'Un membre privé'],
  ['return', 'this.chance = this.chance; return', 'le final de Java'],
  ['count: number', 'count: number, _more: number', 'une valeur par défaut'],
  ['Pokemon[]', 'object[]', 'type de retour compris'],
])(
  'a creation whose class has « %s » turned into « %s » is not done, and is told why',
  async (from, to, words) => {
    solvedUpTo(1);
    writeFileSync(at('src/model/pookemon/cards/Balanced.ts'), BALANCED.replace(from, to));
    const entry = at('exercises/pookemon/createBalancedFactory.ts');
    edit(entry, "throw new Error('À écrire : createBalancedFactory');", 'return new Balanced(chance);');
    edit(entry, 'import', "import { Balanced } from '../../src/model/pookemon/cards/Balanced.js';\nimport");
    const shown = await screen('--task', 'equilibre');
    expect(shown).toContain('□ equilibre');
    expect(shown).toContain(words);
  },
);

test('a wrong phase is told by its name', async () => {
  solvedUpTo(3);
  rewrite('PlacementPhase.advance', 'return this.phases.attack;');
  expect(await screen()).toContain("Attendu 'Placement' Obtenu 'Attack'");
});

test.each([
  ['an endless loop', 'Pokemon.changeHealth', 'for (;;);', /boucle sans fin/],
  ['a syntax error', 'RandomPokemonFactory.create', 'if (count {', /'\)' expected/],
])("%s in one task leaves a partner's task done", async (_, name, body, words) => {
  for (const task of course.tasks.slice(1, 3)) solve(at(), task);
  rewrite(name, body);
  const shown = await screen();
  expect(shown).toMatch(words);
  expect(shown).toMatch(/□ sante .* ■ cycle .* · attaque/);
});

test('--task chooses the statement, the hint and the solution, by name or by number', async () => {
  expect(await screen('--task', 'attaque')).toMatch(
    /Tâche 4 : Une attaque .*avant ces tâches : sante, cycle, affinite/,
  );
  expect(await screen('--task', '2', '--hint')).toContain('Element.CYCLE.indexOf');
  expect(await screen('--task', 'equilibre', '--solution')).toContain('class BalancedFactory');
  expect(await run(['workshop', at(), '--task', 'terrain'])).toMatchObject({
    code: 2,
    error: expect.stringContaining('dessin1, sante'),
  });
});

test('a drawing comes first, is passed over by starting to write, and comes back at the end', async () => {
  expect(await screen()).toMatch(/Dessiner : Les Pokémon et leur fabrique \S+conception\.puml .*→ Créez/);
  rewrite('Pokemon.changeHealth', 'this.healthLeft += change;');
  expect(await screen()).toContain(`Tâche 1 : Les points de vie ${at(POKEMON)}`);
  solvedUpTo(1);
  expect(await screen()).toMatch(/Étape réussie .*--next Dessiner/);
});
