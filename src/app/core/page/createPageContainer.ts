import { Container, type ContainerModule } from 'inversify';
import 'reflect-metadata';
import { SESSION_SOURCE } from '../../../controller/core/realtime/SessionSource.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { MACHINERY } from '../../../model/core/Machinery.js';
import { PlainMachinery } from '../../../model/core/PlainMachinery.js';
import { REAL_TIME_GAME_FACTORY } from '../../../model/core/realtime/RealTimeGameFactory.js';
import { LANGUAGE, type Language, LANGUAGES } from '../../../view/core/Language.js';
import { BrowserDisplay } from '../../../view/core/page/BrowserDisplay.js';
import { PAGE_ROOT } from '../../../view/core/page/PageRoot.js';
import { SaveNotice } from '../../../view/core/page/SaveNotice.js';
import { HUMAN } from '../../../view/core/play/Actor.js';
import { DISPLAY } from '../../../view/core/realtime/Display.js';
import { REAL_TIME_MESSAGES } from '../../../view/core/realtime/RealTimeMessages.js';
import { drawSeed } from '../games/drawSeed.js';
import type { GameParts } from '../games/GameLauncher.js';
import { type Boot, BOOT_ID } from '../realtime/pageProtocol.js';
import { PageSessions } from './PageSessions.js';
import { SaveClient } from './SaveClient.js';

/** What a game's page is made of. `rules` and `settings` are for a page that no command has set up. */
export type PageParts = Readonly<{
  modules: readonly ContainerModule[];
  strategies: GameParts['strategies'];
  rules: readonly string[];
  settings: object;
}>;

/** The composition root of a page: the game's modules, and all that pages share. */
export function createPageContainer(parts: PageParts): Container {
  const language = pageLanguage();
  const boot = readBoot(parts);
  const container = new Container({ autobind: true, defaultScope: 'Singleton' });
  container.bind(LANGUAGE).toConstantValue(language);
  container.bind(PAGE_ROOT).toConstantValue(document.getElementById('game') ?? document.body);
  container.bind(DISPLAY).to(BrowserDisplay);
  container.bind(MACHINERY).to(PlainMachinery);
  container.load(...parts.modules);

  const strategy = parts.strategies[boot.player];
  const pilot = strategy === undefined ? null : container.get(strategy);
  const client =
    boot.token === null ? null : new SaveClient(boot.token, REAL_TIME_MESSAGES[language].serverGone);
  const games = container.get(REAL_TIME_GAME_FACTORY);
  container
    .bind(SESSION_SOURCE)
    .toConstantValue(new PageSessions(boot, games, pilot, client, container.get(SaveNotice)));
  return container;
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
  return { match: 0, booking: { origin: 'new', setup }, player: HUMAN, token: null };
}
