import { expect, test } from '@jest/globals';
import { DOMParser } from '@xmldom/xmldom';
import type { Element } from '@xmldom/xmldom';
import fc from 'fast-check';
import { readDiagram } from '../../../tools/read/drawn/readDiagram.js';
import { renderer } from '../uml/renderer.js';
import { diagrams } from './spellings.js';

const SAMPLE = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 120) };

/** What the picture shows: each class with its members, and each arrow with its ends. */
function drawn(svg: string) {
  const groups = Array.from(new DOMParser().parseFromString(svg, 'text/xml').getElementsByTagName('g'));
  const all = (group: Element, tag: string) => Array.from(group.getElementsByTagName(tag));
  const number = (element: Element | undefined, name: string) => Number(element?.getAttribute(name));
  // Unlike a note or a diamond, a class has a letter in a circle.
  const boxes = groups
    .filter((group) => group.getAttribute('class') === 'entity' && all(group, 'circle').length > 0)
    .map((group) => {
      const rule = all(group, 'line')[0];
      const texts = all(group, 'text').filter((text) => text.getAttribute('font-family') !== 'monospace');
      const isMember = (text: Element) => rule !== undefined && number(text, 'y') > number(rule, 'y1');
      // Its stereotypes and its generics are smaller.
      const name = texts.find((text) => !isMember(text) && number(text, 'font-size') === 14);
      const members = texts
        .filter((text) => isMember(text) && text.textContent !== 'more')
        .map((text) => {
          const isStatic = text.getAttribute('text-decoration') === 'underline';
          const isAbstract = text.getAttribute('font-style') === 'italic';
          return memberLine((text.textContent ?? '').replace(/^[-+#~] ?/, ''), isStatic, isAbstract);
        });
      return { id: group.getAttribute('id'), name: name?.textContent ?? '', members };
    });
  const nameOf = (id: string | null) => boxes.find((box) => box.id === id)?.name ?? '';
  const arrows = groups
    .filter((group) => group.getAttribute('class') === 'link')
    .map((group) =>
      arrowLine(
        ['data-entity-1', 'data-entity-2'].map((end) => nameOf(group.getAttribute(end))),
        group.getAttribute('data-link-type') === 'extension',
        all(group, 'path')[0]?.hasAttribute('stroke-dasharray') ?? false,
        all(group, 'polygon').length,
        all(group, 'text').flatMap(({ textContent }) => /^[\d.*]+$/.exec(textContent ?? '') ?? []),
      ),
    );
  return {
    boxes: boxes.map(({ name, members }) => [name, ...members.sort()].join(' | ')).sort(),
    arrows: arrows.sort(),
  };
}

function read(text: string) {
  const { boxes, arrows, unread } = readDiagram('', text);
  expect({ text, unread }).toEqual({ text, unread: [] });
  const membersOf = (box: (typeof boxes)[number]) =>
    box.members.map((one) => memberLine(one.text, one.isStatic, one.isAbstract));
  return {
    boxes: boxes.map((box) => [box.name, ...membersOf(box).sort()].join(' | ')).sort(),
    arrows: arrows
      .map(({ kind, from, to, isDashed, text: line }) => {
        const heads =
          kind === 'parent' ? 1 : [from, to].filter((end) => end.isPointed || end.hasDiamond).length;
        const counts = [from, to].flatMap(({ multiplicity }) =>
          multiplicity !== null && line.includes('"') ? [multiplicity] : [],
        );
        return arrowLine(
          [from.box.name, to.box.name],
          kind === 'parent',
          isDashed,
          heads + Number(/ >$/.test(line)),
          counts,
        );
      })
      .sort(),
  };
}

function memberLine(text: string, isStatic: boolean, isAbstract: boolean): string {
  return `${text.trim()}${isStatic ? ' static' : ''}${isAbstract ? ' abstract' : ''}`;
}

function arrowLine(
  ends: string[],
  isParent: boolean,
  isDashed: boolean,
  heads: number,
  counts: string[],
): string {
  return JSON.stringify({ ends: ends.sort(), isParent, isDashed, heads, counts: counts.sort() });
}

test('the reader sees the boxes, the members and the arrows that PlantUML draws', async () => {
  const texts = fc.sample(diagrams, SAMPLE);
  const pictures = await renderer.render(
    texts.map((text) => ({ name: text, text: text.replaceAll('\r', '') })),
  );
  texts.forEach((text, index) => {
    expect({ text, ...read(text) }).toEqual({ text, ...drawn(pictures[index] ?? '') });
  });
});
