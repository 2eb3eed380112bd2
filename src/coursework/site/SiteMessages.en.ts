import type { SiteMessages } from './SiteMessages.js';

export const english: SiteMessages = {
  name: 'Defence',
  tagline: 'Each pattern serves a rule of the game.',
  introduction:
    'The diagrams, roles and excerpts of this site are read from the code. Imports run one way only, and the model knows no view.',
  sections: {
    architecture: 'Architecture',
    turn: 'A turn, step by step',
    patterns: 'Patterns',
    questions: 'Questions',
    report: 'Report',
    play: 'Play',
  },
  layers: {
    model: 'The rules. It prints nothing and reads no key.',
    view: 'What the player sees. It observes, and can change nothing.',
    controller: 'Turns input into a move. It holds no rule.',
    app: 'Puts it all together, with Inversify.',
  },
  diagrams: {
    layers: 'The layers',
    overview: 'Overview',
    classes: 'All classes',
    pattern: 'Pattern',
    states: 'States',
  },
  allDiagrams: 'Diagrams',
  otherReports: 'Other reports',
  contents: 'Contents',
  juryQuestions: "The jury's questions",
  clickAClass: 'Click a class to open its code.',
  inDetail: 'See the details',
  wholeFile: 'Open the file',
  enlarge: 'Enlarge',
  previous: 'Previous',
  next: 'Next',
  skip: 'Skip to the content',
  keys: '← and → to move on · Z to enlarge a diagram · Tab and Enter to follow a link',
  journal: 'Journal',
  calls: 'Call stack',
};
