import { expect, test } from '@jest/globals';
import { readRule } from '../../../../tools/commands/workshop/design/DrawingRule.js';
import { Sketch } from '../../../../tools/commands/workshop/design/Sketch.js';
import { readDiagram } from '../../../../tools/read/drawn/readDiagram.js';
import { courseOf } from '../pupil.js';
import { testPaperTasks } from '../testPaperTasks.js';

const course = courseOf('pookemon');

testPaperTasks(course);

test.each([
  ['Controller --> Strategy', 'Contrôleur --> Ordinateur\nOrdinateur --> Stratégie', true],
  ['Controller --> Strategy', 'Contrôleur --> Partie\nPartie --> Stratégie', false],
  ['Controller --> Strategy', 'Contrôleur --> Humain\nHumain --> Partie\nPartie --> Stratégie', false],
  ['Game --> "1..1" Phase', 'Partie --> "1" Tour\nTour --> "1" Phase', true],
  ['Game --> "1..1" Phase', 'Partie --> "1" Tour\nTour --> "*" Phase', false],
])("the link %s may pass through one class of the student's own (%#)", (rule, arrows, isBorneOut) => {
  const sketch = new Sketch(
    readDiagram('conception.puml', `@startuml\nclass Partie\n${arrows}\n@enduml\n`),
    course.lexicon,
  );
  expect(sketch.bearsOut(readRule(rule).claim)).toBe(isBorneOut);
});
