import { englishCount } from '../../../view/core/text/grammar.js';
import type { SoutenanceMessages } from './SoutenanceMessages.js';

export const english: SoutenanceMessages = {
  summary: 'Builds the site for the oral defence, which opens offline.',
  out: 'The folder to write the site in: by default, soutenance.',
  reading: 'Reading the code…',
  drawing: 'Drawing the diagrams…',
  ready: (folder) => `The site is ready in ${folder}. Open this address in a browser:`,
  inTheWay: (path, others) =>
    `${path} does not come from this command, or has been changed since` +
    (others > 0 ? `, like ${englishCount(others, 'other file')}` : '') +
    '. Nothing was written: move it, or choose another folder with --out.',
};
