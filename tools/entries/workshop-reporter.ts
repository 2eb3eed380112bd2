import { endWithParent } from '../workshop/verdict/endWithParent.js';

endWithParent();

export { JestReporter as default } from '../workshop/verdict/JestReporter.js';
