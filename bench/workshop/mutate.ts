// `npm run mutants -- GAME`: lists the wrong answers to a course's tasks that the task's own tests let through.
// Every mutant is compiled in at once, behind a switch, so that one process tries them all.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { inTemporaryFolder } from '../../tools/commands/files/inTemporaryFolder.js';
import { bodyOf } from '../../tools/commands/workshop/course/blanks.js';
import { Course } from '../../tools/commands/workshop/course/Course.js';
import type { CodeTask } from '../../tools/commands/workshop/course/Task.js';
import { type Bundle, bundleTests } from '../../tools/commands/workshop/runner/bundleTests.js';
import { type Test, TestCollector } from '../../tools/commands/workshop/runner/TestCollector.js';
import { groupBy } from '../../tools/read/groupBy.js';
import { Step } from '../../tools/read/steps/Step.js';
import { outlinesOf } from '../../tools/read/steps/StepOutline.js';
import { mutantsOf } from './mutants.js';

type Trial = Readonly<{ task: CodeTask; about: string }>;

/** A test that lasts this many milliseconds is in an endless loop. The clock is read once in so many calls. */
const PATIENCE = 2000;
const CALLS_PER_LOOK = 1000;

const [game = 'pookemon'] = process.argv.slice(2);
const kit = packagePath();
const course = new Course(outlinesOf(kit, game).map((outline, index) => new Step(kit, index + 1, outline)));
const last = course.step(course.steps.length);
const trials: Trial[] = [];
const current = { mutant: -1, calls: 0, start: 0 };

function isOn(mutant: number): boolean {
  if (++current.calls % CALLS_PER_LOOK === 0 && performance.now() - current.start > PATIENCE)
    throw new Error('Endless');
  return mutant === current.mutant;
}

function withMutants(source: string, task: CodeTask, member: string, name: string): string {
  const body = bodyOf(member, source);
  const versions = mutantsOf(body).map(({ start, end, text }) => {
    const line = source.slice(source.lastIndexOf('\n', start) + 1, source.indexOf('\n', start)).trim();
    const change = `« ${source.slice(start, end)} » to « ${text} »`.replace(/\s+/g, ' ');
    const number = trials.push({ task, about: `${name}: ${change} in ${line}` }) - 1;
    const mutated = source.slice(body.getStart(), start) + text + source.slice(end, body.end);
    return `if (isOn(${number})) { ${mutated.replaceAll('while (', `while (isOn(${number}), `)} return; }`;
  });
  return `${source.slice(0, body.getStart())}{ ${versions.join('\n')} ${source.slice(body.getStart() + 1)}`;
}

function writeSources(folder: string): void {
  const sources = new Map(last.sources.map((path) => [path, last.text(path)]));
  for (const task of course.tasks) {
    for (const { file, member, name } of task.blanks) {
      const source = sources.get(file);
      // The wiring is run once, as its module loads.
      if (source !== undefined && !file.startsWith('src/app/'))
        sources.set(file, withMutants(source, task, member, name));
    }
  }
  for (const [path, text] of sources) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'), 'junction');
}

async function testsByFile(folder: string): Promise<Map<string, Test[]>> {
  const job = { folder, kit, scratch: folder, checks: course.tasks, ownTests: {}, program: null };
  const collector = new TestCollector();
  const load: (url: string) => Promise<Bundle> = (url) => import(url);
  const { suites } = await load(pathToFileURL(await bundleTests(job)).href);
  const tests = new Map<string, Test[]>();
  for (const [file, suite] of Object.entries(suites)) tests.set(file, await collector.collect(suite));
  return tests;
}

async function passes(task: CodeTask, tests: ReadonlyMap<string, Test[]>): Promise<boolean> {
  const chosen = task.tests.flatMap(
    ({ file, words }) => tests.get(file)?.filter(({ title }) => title.includes(words)) ?? [],
  );
  try {
    for (const { body } of chosen) {
      current.start = performance.now();
      await body();
    }
    return true;
  } catch {
    return false;
  }
}

await inTemporaryFolder(async (folder) => {
  Object.assign(globalThis, { isOn });
  writeSources(folder);
  const tests = await testsByFile(folder);
  for (const task of course.tasks)
    if (!(await passes(task, tests))) throw new Error(`${task.id} fails as it is`);
  const survivors: Trial[] = [];
  for (const [number, trial] of trials.entries()) {
    current.mutant = number;
    if (await passes(trial.task, tests)) survivors.push(trial);
  }
  for (const [id, own] of groupBy(survivors, ({ task }) => task.id))
    console.log([id, ...own.map(({ about }) => `  ${about}`)].join('\n'));
  console.log(`${trials.length - survivors.length} of ${trials.length} mutants fail their own task.`);
});
