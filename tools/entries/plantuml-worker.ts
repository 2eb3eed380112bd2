// The thread in which `SvgRenderer` runs PlantUML: it answers each text with its rendering.
import { parentPort } from 'node:worker_threads';
import { PlantUmlEngine } from '../show/uml/svg/PlantUmlEngine.js';

const engine = new PlantUmlEngine();
parentPort?.on('message', (text: string) => {
  void engine.render(text).then((rendering) => parentPort?.postMessage(rendering));
});
