import { expect, test } from '@jest/globals';
import { ReportPrinter } from '../../../tools/commands/rendu/archive/ReportPrinter.js';
import type { Shortfall } from '../../../tools/commands/rendu/archive/Shortfall.js';
import { renderer } from '../uml/renderer.js';

const REPORT = 'rapports/semaine1.md';
const classes = Array.from({ length: 30 }, (_, number) => `Piece <|-- Piece${number}`);
const FILES = new Map([
  [REPORT, Buffer.from('# Rapport\n\n## Choix\n\nLe [petit](../uml/a.puml) et le [grand](../uml/b.puml).')],
  ['uml/a.puml', Buffer.from('@startuml\nclass Piece\n@enduml\n')],
  ['uml/b.puml', Buffer.from(['@startuml', ...classes, '@enduml'].join('\n'))],
]);

async function printed(files: ReadonlyMap<string, Buffer>, env = process.env) {
  const told: Shortfall[] = [];
  const printer = new ReportPrinter(renderer, { fellShort: (shortfall) => told.push(shortfall) }, env);
  const pdf = await printer.print(REPORT, files);
  return { told, pdf: Buffer.from(pdf ?? []).toString('latin1') };
}

test('the PDF has its title, an A4 of text, and a wider page for the large diagram', async () => {
  const { pdf } = await printed(FILES);
  const widths = Array.from(pdf.matchAll(/\/MediaBox \[0 0 (\d+)/g), ([, width]) => Number(width));
  expect(pdf).toMatch(/^%PDF-[^]*\/Title \(Rapport\)/);
  expect(pdf).toContain('/Alt (petit)');
  expect(widths).toHaveLength(2);
  expect(widths[0]).toBeCloseTo(595, -1);
  expect(widths[1]).toBeGreaterThan(1000);
});

test('a diagram that PlantUML refuses is named, and the rest is printed', async () => {
  const { pdf, told } = await printed(
    new Map(FILES).set('uml/b.puml', Buffer.from('@startuml\nclass {{ ?\n@enduml')),
  );
  expect(told).toMatchObject([{ kind: 'not-drawn', path: 'uml/b.puml' }]);
  expect(pdf).toContain('/Alt (petit)');
});

test('a program that is no browser is named', async () => {
  const { told } = await printed(FILES, { POOKEMON_BROWSER: process.execPath });
  expect(told).toMatchObject([{ kind: 'not-printed', browser: process.execPath }]);
});
