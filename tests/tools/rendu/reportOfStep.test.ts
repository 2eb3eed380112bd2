import { expect, test } from '@jest/globals';
import { reportOfStep } from '../../../tools/read/steps/reportOfStep.js';

const LIVING = [
  '# Titre\n',
  '## Cartes\nA\n',
  "## Table (dès l'étape 2)\nB\n```sh\n# commentaire (jeu complet)\n```\n",
  '### Pioche\nC\n',
  '### Pouvoirs (dès l’étape 10)\nD\n',
  '## Sauver (jeu complet)\nE\n',
  '## Limites\nF\n',
].join('');

test('a section that does not apply yet goes, with its subsections', () => {
  expect(reportOfStep(LIVING, 1)).toBe('# Titre\n## Cartes\nA\n## Limites\nF\n');
});

test('a section that applies loses its mark, and its code stays whole', () => {
  expect(reportOfStep(LIVING, 2)).toBe(
    '# Titre\n## Cartes\nA\n## Table\nB\n```sh\n# commentaire (jeu complet)\n```\n### Pioche\nC\n## Limites\nF\n',
  );
});

test('no step has what only the full game has', () => {
  expect(reportOfStep(LIVING, 10)).toContain('### Pouvoirs\nD\n## Limites');
});

test('a report saved on Windows reads the same', () => {
  expect(reportOfStep(LIVING.replaceAll('\n', '\r\n'), 2)).toBe(reportOfStep(LIVING, 2));
});
