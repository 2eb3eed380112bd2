import { expect, test } from '@jest/globals';
import { underTitle } from '../../../tools/commands/rendu/report/underTitle.js';

test.each([
  ['# Rapport\nTexte\n', '# Rapport\n\nPar Ana\n\nTexte\n'],
  ['# Rapport', '# Rapport\n\nPar Ana\n\n'],
  ['Rapport\n=======\n\nTexte\n', 'Rapport\n=======\n\nPar Ana\n\nTexte\n'],
  ['---\nlang: fr\n---\n\n# Rapport\n\nTexte\n', '---\nlang: fr\n---\n\n# Rapport\n\nPar Ana\n\nTexte\n'],
  ['Texte\n\n# Annexe\n', 'Par Ana\n\nTexte\n\n# Annexe\n'],
])('the authors of %j stand under its title', (page, signed) => {
  expect(underTitle(page, 'Par Ana')).toBe(signed);
});
