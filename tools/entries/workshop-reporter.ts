export { JestReporter as default } from '../workshop/verdict/JestReporter.js';
