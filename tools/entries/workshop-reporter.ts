import { endWithParent } from '../commands/workshop/verdict/endWithParent.js';

endWithParent();

export { JestReporter as default } from '../commands/workshop/verdict/JestReporter.js';
