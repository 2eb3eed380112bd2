import { expect, test } from '@jest/globals';
import { readdirSync } from 'node:fs';
import { readCode } from '../../../tools/read/code/readCode.js';
import { DiagramFolder } from '../../../tools/commands/uml/DiagramFolder.js';
import { folderDiagrams } from '../../../tools/show/uml/listDiagrams.js';
import { SvgRenderer } from '../../../tools/show/uml/svg/SvgRenderer.js';
import { runIn } from '../runIn.js';
import { scratchFolder } from '../scratchFolder.js';

/** Five classes a package, each of which holds two others. */
function manyClasses(count: number) {
  const nameOf = (number: number) => `p${Math.floor(number / 5)}.C${number}`;
  const files = Array.from({ length: count }, (_, number) => {
    const [folder = '', name = ''] = nameOf(number).split('.');
    const held = [7, 11].map((step) => nameOf((number * step + 3) % count));
    const imports = held.map((other) => `import ${other};`).join('');
    const fields = held.map((other, index) => `${other} f${index};`).join('');
    return [`${folder}/${name}.java`, `package ${folder}; ${imports} class ${name} { ${fields} }`] as const;
  });
  return Object.fromEntries(files);
}

async function folderOf(count: number) {
  const folder = DiagramFolder.of(scratchFolder(), folderDiagrams(await readCode(manyClasses(count))), true);
  return { folder, differences: await folder.differences(new SvgRenderer()) };
}

test.each([100, 300])('%i classes are drawn as sheets, and no picture is a tangle', async (count) => {
  const { folder, differences } = await folderOf(count);
  const texts: string[] = [];
  const render = (due: readonly { text: string }[]) => {
    texts.push(...due.map(({ text }) => text));
    return Promise.resolve(texts);
  };
  await folder.mend(differences, { render });
  expect(readdirSync(folder.root).filter((name) => name.startsWith('classes'))).toEqual([
    'classes',
    'classes.puml',
  ]);
  const sheets = readdirSync(`${folder.root}/classes`);
  const packages = count / 5;
  expect(sheets.length).toBeGreaterThan(packages / 4);
  expect(sheets.length).toBeLessThan(packages / 2);
  expect(Math.max(...texts.map((text) => text.split(/[-.]>/).length - 1))).toBeLessThanOrEqual(150);
});

test('the texts are written even if no picture can be drawn', async () => {
  const { folder, differences } = await folderOf(10);
  const render = () => Promise.reject(new Error('Graphviz gave up'));
  await expect(folder.mend(differences, { render })).rejects.toThrow('Graphviz');
  expect(readdirSync(folder.root)).toEqual(['classes.puml', 'layers.puml', 'overview.puml']);
});

test('beyond its limit, --svg is refused with the limit and the remedy', async () => {
  const classes = Array.from({ length: 1001 }, (_, number) => `class C${number} {}`);
  expect(await runIn(scratchFolder({ 'All.java': classes.join('\n') }), 'uml', '.', '--svg')).toMatchObject({
    code: 1,
    error: expect.stringMatching(/at most 1000 classes.*drop --svg/),
  });
});
