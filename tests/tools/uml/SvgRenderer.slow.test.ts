import { DOMParser } from '@xmldom/xmldom';
import { expect, test } from '@jest/globals';
import { readSources } from '../../../tools/read/code/readSources.js';
import { folderDiagrams } from '../../../tools/show/uml/listDiagrams.js';
import { renderer } from './renderer.js';

const MARKUP = [
  '@enduml',
  '!include x',
  '%date()',
  '$variable',
  '[[link]]',
  '<img:x.png>',
  '<b>a</b>',
  '**a** __b__ //c// --d-- ~~e~~',
  "/' a '/",
  '{static} {{ }',
  '&#65; <U+0041> <&heart> <:smile:>',
];

function wordsOf(svg: string): string {
  const texts = new DOMParser().parseFromString(svg, 'image/svg+xml').getElementsByTagName('text');
  return [...texts].map((text) => text.textContent).join('\n');
}

test('names, literal types and comments stay text, and boxes can be found by name', async () => {
  const diagrams = folderDiagrams(
    readSources({
      'é "x" {/Équipe.ts': `
        export class Équipe<S> { ${MARKUP.map((text, n) => `f${n}?: ${JSON.stringify(text)};`).join('\n')} }
        type Word = ${[...MARKUP, '', '}', '..', '==', 'a\n!exit'].map((text) => JSON.stringify(text)).join(' | ')};
        class Title { team!: Équipe<'>> "'>; word!: Word; $cost = 1; a: /* hidden */ 1 }
        class 卡 extends Title {}`,
      'b/door.ts': `
        interface State<Name> { name: Name } enum Porte { Fermée, Note }
        class A implements State<Porte> { name = Porte.Fermée;
          /** @guard Note %date() <b> */ go(): Porte.Note {} }`,
    }),
  );
  const svgs = await renderer.render(diagrams);
  const svgOf = (kind: string) => svgs[diagrams.findIndex((diagram) => diagram.kind === kind)] ?? '';

  const lines = wordsOf(svgOf('classes')).split('\n');
  expect(lines).toEqual(expect.arrayContaining(MARKUP));
  expect(lines).toEqual(expect.arrayContaining(MARKUP.map((text, n) => `+f${n}? : "${text}"`)));
  expect(lines).toEqual(
    expect.arrayContaining(['Équipe', '卡', 'é "x" {', '+$cost : number', '+a : 1', '+team']),
  );
  expect(wordsOf(svgOf('states'))).toContain('[%date() <b>]');
  for (const [n, { boxes, kind }] of diagrams.entries()) {
    const names = [...(svgs[n] ?? '').matchAll(/data-name="(\w+)"/g)].map(([, name]) => name);
    if (kind !== 'layers') expect(names.sort()).toEqual(Object.keys(boxes).sort());
  }
});

test("PlantUML's error is an error, not a picture", async () => {
  const text = '@startuml\nclass A\nclass {{ nonsense\n@enduml\n';
  await expect(renderer.render([{ name: 'broken', text }])).rejects.toThrow('broken: 3: class {{ nonsense');
});
