import { beforeAll, describe, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { GAMES } from '../../../../src/app/catalogue.js';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { exportedStep } from '../../../../tools/commands/projects/exportedStep.js';
import { STEP_MESSAGES } from '../../../../tools/commands/projects/StepMessages.js';
import { StepShelf } from '../../../../tools/commands/projects/StepShelf.js';
import { wholeKit } from '../kits.js';
import { BARE_GIT } from '../Student.js';

const steps = new StepShelf(GAMES, STEP_MESSAGES.fr).all();
const student = wholeKit();

const namesIn = (text: string, pattern: RegExp) => new Set(text.match(pattern));
const declaredBy = (step: (typeof steps)[number] | undefined) =>
  namesIn(
    step?.sources.map((path) => step.text(path)).join('\n') ?? '',
    /(?<=^(?:export )?(?:abstract )?(?:class|interface|enum) )\w+/gm,
  );

// The projects themselves are installed, checked and run by exportedSteps.slow.test.ts.
beforeAll(() => {
  for (const { number } of steps) {
    const call = ['rendu', `${number}`, '--authors', 'Binôme *7*', '--no-verify'];
    const options = { cwd: student.folder, env: { ...process.env, ...BARE_GIT }, stdio: 'pipe' as const };
    execFileSync(process.execPath, [packagePath('dist/pookemon.js'), ...call], options);
  }
}, 300_000);

describe.each(steps)('the rendu of step $number', (step) => {
  const branch = `rendu${step.number}`;
  const report = () => student.show(branch, `rapports/semaine${step.number}.md`);

  test('holds the project of that step, and a report and a diagram for each week so far', async () => {
    const weeks = steps
      .slice(0, step.number)
      .flatMap(({ number }) => [`rapports/semaine${number}.md`, `uml/semaine${number}.puml`]);
    const paths = student.paths(branch).filter((path) => !/^uml\/semaine\d\//.test(path));
    expect(paths.sort()).toEqual([...(await exportedStep(step)).keys(), ...weeks].sort());
  });

  test('draws every class of the step, and no other', () => {
    const diagram = student.show(branch, `uml/semaine${step.number}.puml`);
    const drawn = namesIn(diagram, /(?<=^ *(?:abstract )?(?:class|interface|enum) ")\w+/gm);
    // A union or a record has a box too; an alias that only abbreviates has none.
    const aliases = namesIn(
      step.sources.map((path) => step.text(path)).join('\n'),
      /(?<=^(?:export )?type )\w+/gm,
    );
    expect(new Set([...drawn].filter((name) => !aliases.has(name)))).toEqual(declaredBy(step));
  });

  test('lists the classes that the step added', () => {
    const [, list = ''] = /### Classes ajoutées.*\n([^#]*)/.exec(report()) ?? [];
    const earlier = declaredBy(steps[step.number - 2]);
    const added = [...declaredBy(step)].filter((name) => !earlier.has(name));
    expect(namesIn(list, /\b[A-Z]\w+/g)).toEqual(new Set(added));
  });

  test('has a report that is signed, and names no class and no step that it lacks', () => {
    const named = namesIn(report(), /(?<=`)[A-Z]\w+(?=[`.])/g);
    const code = step.sources.map((path) => step.text(path)).join('\n');
    expect([...named].filter((name) => !new RegExp(`\\b${name}\\b`).test(code))).toEqual([]);
    expect(report()).toContain('\nPar Binôme \\*7\\*\n');
    expect(report()).not.toMatch(/l'étape|jeu complet/);
  });
});
