import { expect, test } from '@jest/globals';
import { run } from '../../support/run.js';
import { scratchFolder } from '../scratchFolder.js';
import { JAVA, JAVA_NOTES, TYPESCRIPT } from '../site/userProjects.js';

function patterns(files: Record<string, string>, ...args: string[]) {
  return run(['patterns', ...args, '--project', scratchFolder(files)]);
}

test("a TypeScript project's own patterns are listed, and none of the kit's", async () => {
  const { code, text } = await patterns(TYPESCRIPT);
  expect(code).toBe(0);
  expect(text).toMatch(/^ {2}State /m);
  expect(text).not.toMatch(/Observer|POOkemon/);
});

test("--json gives each participant of Java's tags, with its place", async () => {
  const participants = [
    { role: 'Context', type: 'Cup', file: 'src/dice/Cup.java', line: 6 },
    { role: 'Strategy', type: 'Throw', file: 'src/dice/Throw.java', line: 3 },
    { role: 'ConcreteStrategy', type: 'Loaded', file: 'src/dice/Loaded.java', line: 3 },
    { role: 'ConcreteStrategy', type: 'Unlucky', file: 'src/dice/Unlucky.java', line: 3 },
  ];
  expect(JSON.parse((await patterns(JAVA, '--json')).text)).toMatchObject({
    patterns: [{ pattern: 'Strategy', participants, missing: [] }],
  });
});

test('a tag that is untrue is among what is missing, and is warned of', async () => {
  const stray = '/** @pattern Strategy ConcreteStrategy */ class Stray {}';
  const { text, error } = await patterns({ ...JAVA, 'src/dice/Stray.java': stray }, '--json');
  expect(JSON.parse(text)).toMatchObject({ patterns: [{ missing: [expect.stringContaining('Stray')] }] });
  expect(error).toContain('src/dice/Stray.java:1');
});

test('the notes give the title, the reasons, the excerpt and the test', async () => {
  const { text } = await patterns({ ...JAVA, 'soutenance.md': JAVA_NOTES }, 'strategy');
  expect(text).toContain('Strategy · Les dés');
  expect(text).toContain('Le problème\n  On triche avec Loaded.');
  expect(text).toContain('Throws as it is told.');
  expect(text).toContain('return style.pips();');
  expect(text).toContain('test/CupTest.java:3');
});

test('each language reads its own notes, or else those of the other', async () => {
  const french = { ...JAVA, 'soutenance.md': JAVA_NOTES };
  expect((await patterns(french, '--lang', 'en')).text).toContain('Les dés');
  expect((await patterns({ ...french, 'soutenance.en.md': '# Dice' }, '--lang', 'en')).text).toContain(
    'Dice',
  );
});

test('what the notes point to and the project lacks is named', async () => {
  const { code, error } = await patterns({ ...JAVA, 'soutenance.md': JAVA_NOTES.replace('roll', 'shake') });
  expect(code).toBe(0);
  expect(error).toContain('soutenance.md cite « Cup.shake »');
});

test.each([
  ['src/dice/Broken.java', JAVA, 'Strategy'],
  ['src/model/Broken.ts', TYPESCRIPT, 'State'],
])('%s does not parse: it is named, and the rest is read', async (path, files, pattern) => {
  const { code, text, error } = await patterns({ ...files, [path]: '\nclass Broken { int ( }' });
  expect(code).toBe(0);
  expect(error).toContain(`${path}:2`);
  expect(text).toContain(pattern);
});

test.each(['patterns', 'soutenance'])(
  '%s names a folder that is missing, or has no code',
  async (command) => {
    const empty = scratchFolder({ 'notes.txt': '' });
    for (const folder of [empty, `${empty}/nowhere`])
      expect(await run([command, '--project', folder])).toMatchObject({
        code: 1,
        text: '',
        error: expect.stringContaining(folder),
      });
  },
);

test('--project does not go with --game', async () => {
  expect((await patterns(JAVA, '--game', 'uno')).code).toBe(2);
});
