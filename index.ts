export { Random } from './src/model/core/Random.js';
