import { Container, type ContainerModule, type Newable } from 'inversify';
import type { RealTimeController } from '../../../controller/core/realtime/RealTimeController.js';
import { SESSION_SOURCE } from '../../../controller/core/realtime/SessionSource.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { MACHINERY } from '../../../model/core/Machinery.js';
import { PlainMachinery } from '../../../model/core/PlainMachinery.js';
import { REAL_TIME_GAME_FACTORY } from '../../../model/core/realtime/RealTimeGameFactory.js';
import { LANGUAGE, LANGUAGES, type Language } from '../../../view/core/Language.js';
import { BrowserDisplay } from '../../../view/core/page/BrowserDisplay.js';
import { PAGE_ROOT } from '../../../view/core/page/PageRoot.js';
import { SaveNotice } from '../../../view/core/page/SaveNotice.js';
import { HUMAN } from '../../../view/core/play/Actor.js';
import { DISPLAY } from '../../../view/core/realtime/Display.js';
import { REAL_TIME_MESSAGES } from '../../../view/core/realtime/RealTimeMessages.js';
import { drawSeed } from '../games/drawSeed.js';
import type { GameParts } from '../games/GameLauncher.js';
import { BOOT_ID, type Boot } from '../realtime/pageProtocol.js';
import { PageSessions } from './PageSessions.js';
import { SaveClient } from './SaveClient.js';

import 'reflect-metadata';

/** What a game's page is made of. `rules` and `settings` are for a page that no command has set up. */
export type PageParts = Readonly<{
  module: ContainerModule;
  controller: Newable<RealTimeController<GameTypes>>;
  strategies: GameParts['strategies'];
  rules: readonly string[];
  settings: object;
}>;

/** The composition root of a page: the game's module, and all that pages share. */
export function startPage(parts: PageParts): void {
  const language = pageLanguage();
  const boot = readBoot(parts);
  const container = new Container({ autobind: true, defaultScope: 'Singleton' });
  container.bind(LANGUAGE).toConstantValue(language);
  container.bind(PAGE_ROOT).toConstantValue(document.getElementById('game') ?? document.body);
  container.bind(DISPLAY).to(BrowserDisplay);
  container.bind(MACHINERY).to(PlainMachinery);
  container.load(parts.module);

  const strategyClass = parts.strategies[boot.player];
  const strategy = strategyClass === undefined ? null : container.get(strategyClass);
  const token = boot.start.origin === 'replayed' ? null : boot.token;
  const client = token === null ? null : new SaveClient(token, REAL_TIME_MESSAGES[language].serverGone);
  const games = container.get(REAL_TIME_GAME_FACTORY);
  container
    .bind(SESSION_SOURCE)
    .toConstantValue(new PageSessions(boot, games, strategy, client, container.get(SaveNotice)));
  container.get(parts.controller).runOn(container.get(DISPLAY));
}

function pageLanguage(): Language {
  return (
    LANGUAGES.find((language) => document.documentElement.lang.toLowerCase().startsWith(language)) ?? 'fr'
  );
}

function readBoot({ rules, settings }: PageParts): Boot<GameTypes> {
  const parse: (text: string) => Boot<GameTypes> = JSON.parse;
  const text = document.getElementById(BOOT_ID)?.textContent;
  if (text) return parse(text);
  const setup = { seed: drawSeed(), seats: 1, rules, settings };
  return { match: 0, start: { origin: 'new', setup }, player: HUMAN, token: null };
}
