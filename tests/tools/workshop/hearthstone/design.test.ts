import { courseOf } from '../pupil.js';
import { testPaperTasks } from '../testPaperTasks.js';

testPaperTasks(courseOf('hearthstone'));
