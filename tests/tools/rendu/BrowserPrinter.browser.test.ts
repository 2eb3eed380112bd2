import { expect, test } from '@jest/globals';
import { findBrowser } from '../../../tools/show/browser/findBrowser.js';
import { BrowserPrinter } from '../../../tools/commands/rendu/archive/BrowserPrinter.js';
import { renderer } from '../uml/renderer.js';

const REPORT = 'rapports/semaine1.md';
const classes = Array.from({ length: 30 }, (_, number) => `Piece <|-- Piece${number}`);
const FILES = new Map([
  [REPORT, Buffer.from('# Rapport\n\n## Choix\n\nLe [petit](../uml/a.puml) et le [grand](../uml/b.puml).')],
  ['uml/a.puml', Buffer.from('@startuml\nclass Piece\n@enduml\n')],
  ['uml/b.puml', Buffer.from(['@startuml', ...classes, '@enduml'].join('\n'))],
]);

test('the PDF has its title, an A4 of text, and a wider page for the large diagram', async () => {
  const printer = new BrowserPrinter(findBrowser() ?? 'a browser, which this test needs', renderer);
  const pdf = Buffer.from(await printer.print(REPORT, FILES)).toString('latin1');
  const widths = Array.from(pdf.matchAll(/\/MediaBox \[0 0 (\d+)/g), ([, width]) => Number(width));

  expect(pdf).toMatch(/^%PDF-[^]*\/Title \(Rapport\)/);
  expect(pdf).toContain('/Alt (petit)');
  expect(widths).toHaveLength(2);
  expect(widths[0]).toBeCloseTo(595, -1);
  expect(widths[1]).toBeGreaterThan(1000);
});

test('a program that is no browser is named', async () => {
  await expect(new BrowserPrinter(process.execPath, renderer).print(REPORT, FILES)).rejects.toMatchObject({
    obstacle: { kind: 'not-printed', browser: process.execPath },
  });
});
