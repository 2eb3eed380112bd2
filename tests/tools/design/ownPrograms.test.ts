import { expect, test } from '@jest/globals';
import { findPatterns } from '../../../tools/find/design/patterns/findPatterns.js';
import { findRemarks } from '../../../tools/find/design/remarks/findRemarks.js';
import { Step } from '../../../tools/read/steps/Step.js';
import { outlinesOf } from '../../../tools/read/steps/StepOutline.js';
import { stepProject } from '../../../tools/read/steps/stepProject.js';
import { lackText } from '../../../tools/show/text/FindingMessages.js';
import { programOf } from './programOf.js';

const READ_FROM_CODE = /^(State|Strategy|Observer|Decorator|Composite|Singleton|TemplateMethod|.*Factory.*)$/;

test.each(['pookemon', 'hearthstone', 'uno', 'pacman', 'pvz'])(
  'in %s, every tag is borne out by the code, and a marker has no remark',
  async (game) => {
    const steps = outlinesOf('.', game).map((outline, index) => new Step('.', index + 1, outline));
    const sources = steps
      .slice(-1)
      .flatMap((step) => [...stepProject(step)])
      .filter(([path]) => /^src\/.*\.ts$/.test(path));
    const program = await programOf(Object.fromEntries(sources));
    const findings = findPatterns(program);
    const tags = program.model.types.flatMap(({ name, roles }) =>
      roles.filter(({ pattern }) => READ_FROM_CODE.test(pattern)).map(({ pattern }) => `${pattern} ${name}`),
    );
    const players = findings.flatMap(({ pattern, participants }) =>
      participants.map(({ type }) => `${pattern} ${type.name}`),
    );
    expect(tags.length).toBeGreaterThan(10);
    expect(players).toEqual(expect.arrayContaining(tags));
    expect(findings.flatMap(({ missing }) => missing.map((lack) => lackText(lack, 'en')))).toEqual([]);
    expect(findRemarks(program)).toEqual([]);
  },
  60_000,
);
