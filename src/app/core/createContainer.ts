import { Container } from 'inversify';
import 'reflect-metadata/lite';
import { LANGUAGE, type Language } from '../../view/core/Language.js';
import { TERMINAL, type Terminal } from '../../view/core/Terminal.js';
import { CATALOGUE, type GameLauncher } from './GameLauncher.js';

/**
 * A container that builds each service once. An interface needs a binding that names its class;
 * an `@injectable()` class that is asked for by its own name needs none.
 */
export function createContainer(
  catalogue: readonly GameLauncher[],
  terminal: Terminal,
  language: Language,
): Container {
  const container = new Container({ autobind: true, defaultScope: 'Singleton' });
  container.bind(CATALOGUE).toConstantValue(catalogue);
  container.bind(TERMINAL).toConstantValue(terminal);
  container.bind(LANGUAGE).toConstantValue(language);
  return container;
}
