import module from 'node:module';
import * as hooks from './testLoader.js';

process.setSourceMapsEnabled(true);

// Node 20 has only `register`, and Node 26 warns against it.
const { registerHooks } = /** @type {{ registerHooks?: (hooks: object) => void }} */ (module);
if (registerHooks) registerHooks(hooks);
else module.register('./testLoader.js', import.meta.url);
