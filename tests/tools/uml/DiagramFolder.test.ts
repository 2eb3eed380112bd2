import { expect, test } from '@jest/globals';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Diagram } from '../../../tools/show/uml/Diagram.js';
import { DiagramFolder } from '../../../tools/commands/uml/DiagramFolder.js';
import { documentationImages } from '../../../tools/commands/uml/documentationImages.js';
import { SvgRenderer } from '../../../tools/show/uml/svg/SvgRenderer.js';
import { scratchFolder } from '../scratchFolder.js';

class Sketcher extends SvgRenderer {
  override render(diagrams: readonly Pick<Diagram, 'text'>[]) {
    return Promise.resolve(diagrams.map(({ text }) => `<svg>${text}</svg>`));
  }
}

const diagram = (name: string, body = 'class A'): Diagram => ({
  name,
  kind: 'classes',
  game: null,
  text: `@startuml\n${body}\n@enduml\n`,
  boxes: {},
});
const check = (root: string, diagrams: Diagram[]) =>
  DiagramFolder.of(root, diagrams, false).differences(new Sketcher());

async function update(root: string, diagrams: Diagram[], svg = false) {
  const folder = DiagramFolder.of(root, diagrams, svg);
  const differences = await folder.differences(new Sketcher());
  folder.checkFree(differences);
  await folder.mend(differences, new Sketcher());
  return differences;
}

test('a check names what is stale, missing or orphaned, and writes nothing; an update mends all three', async () => {
  const root = scratchFolder();
  await update(root, [diagram('same'), diagram('changed'), diagram('game/lost')]);
  const now = [diagram('same'), diagram('changed', 'class B'), diagram('new')];
  const differences = [
    { kind: 'stale', path: 'changed.puml' },
    { kind: 'missing', path: 'new.puml' },
    { kind: 'orphaned', path: 'game/lost.puml' },
  ];
  expect(await check(root, now)).toEqual(differences);
  expect(await update(root, now)).toEqual(differences);
  expect(await check(root, now)).toEqual([]);
});

test("a hand-made diagram and a rendu's frozen copy are left alone", async () => {
  const root = scratchFolder({ 'mine.puml': '@startuml\n@enduml\n' });
  await update(root, [diagram('classes')]);
  cpSync(join(root, 'classes.puml'), join(root, 'semaine1.puml'));
  cpSync(join(root, 'classes.puml'), join(root, 'rendu1/classes.puml'));
  expect(await update(root, [])).toEqual([{ kind: 'orphaned', path: 'classes.puml' }]);
  expect(readdirSync(root).sort()).toEqual(['mine.puml', 'rendu1', 'semaine1.puml']);
  expect(existsSync(join(root, 'rendu1/classes.puml'))).toBe(true);
});

test("someone's file that bears a diagram's name is reported, not overwritten", async () => {
  const root = scratchFolder({ 'classes.puml': 'mine' });
  expect(await check(root, [diagram('classes')])).toEqual([{ kind: 'foreign', path: 'classes.puml' }]);
  await expect(update(root, [diagram('classes')])).rejects.toMatchObject({
    files: [{ path: join(root, 'classes.puml'), kind: 'theirs' }],
  });
  expect(readFileSync(join(root, 'classes.puml'), 'utf8')).toBe('mine');
});

test('Windows line ends make no diagram stale', async () => {
  const root = scratchFolder();
  await update(root, [diagram('a')]);
  writeFileSync(join(root, 'a.puml'), readFileSync(join(root, 'a.puml'), 'utf8').replaceAll('\n', '\r\n'));
  expect(await check(root, [diagram('a')])).toEqual([]);
});

test('a picture, once drawn, is kept fresh', async () => {
  const root = scratchFolder();
  await update(root, [diagram('a')], true);
  expect(await check(root, [diagram('a', 'class B')])).toContainEqual({ kind: 'stale', path: 'a.svg' });
  await update(root, [diagram('a', 'class B')]);
  expect(readFileSync(join(root, 'a.svg'), 'utf8')).toContain('class B');
});

test('a diagram of version 0.1 is known by its picture to be unchanged, unless that was retouched', async () => {
  const root = scratchFolder();
  const retouched = scratchFolder();
  await update(root, [diagram('a')], true);
  for (const path of [join(root, 'a.puml'), join(root, 'a.svg')])
    writeFileSync(path, readFileSync(path, 'utf8').replace(/ sealed \w+/, ''));
  cpSync(root, retouched, { recursive: true });
  appendFileSync(join(retouched, 'a.svg'), '<!-- mine -->');

  await update(root, [diagram('a', 'class B')]);
  expect(readFileSync(join(root, 'a.puml'), 'utf8')).toContain('class B');
  await expect(update(retouched, [diagram('a', 'class B')])).rejects.toMatchObject({
    files: [{ path: join(retouched, 'a.svg'), kind: 'unsealed' }],
  });
});

test('the documentation has a picture of each diagram that it shows', async () => {
  const project = scratchFolder({ 'README.md': '![](docs/images/go-overview.svg)' });
  const images = documentationImages(project, [diagram('go/overview'), diagram('go/classes')]);
  expect(await images.differences(new Sketcher())).toEqual([{ kind: 'missing', path: 'go-overview.svg' }]);
});
