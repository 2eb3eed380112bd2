import { englishCount } from '../../../view/core/text/grammar.js';
import type { UmlMessages } from './UmlMessages.js';

export const english: UmlMessages = {
  summary: 'Generates the UML diagrams of the project, or of your code.',
  options: {
    out: 'The folder to write the diagrams in: by default, uml.',
    check: 'Writes nothing, and fails if a diagram is out of date.',
    svg: 'Also draws each diagram as an SVG.',
    url: 'Prints a plantuml.com link for each diagram.',
  },
  found: { missing: 'missing', stale: 'stale', orphaned: 'orphaned', foreign: 'not generated' },
  done: { missing: 'created', stale: 'updated', orphaned: 'removed', foreign: 'left alone' },
  problems: {
    syntax: (place, detail) => `${place}: syntax error: ${detail}`,
    'stray-guard': (place, detail) =>
      `${place}: @guard names "${detail}", which is not in the method's return type.`,
  },
  noProject: 'This folder is not a POOkemon project. Say where your code is: pookemon uml DIR',
  outOfStep: 'The diagrams no longer agree with the code. Run the command again without --check.',
  foreignFiles: 'A file that was not generated bears the name of a diagram: rename it, or use --out.',
  noFolder: (folder) => `"${folder}" is not a folder.`,
  noTypes: (folder) => `"${folder}" holds no TypeScript class, interface or enum.`,
  notDrawn: (diagram, detail) => `PlantUML could not draw ${diagram}: ${detail}`,
  upToDate: (count, folder) => `${englishCount(count, 'diagram')} up to date in ${folder}`,
};
