import { Container, type ContainerModule, type Newable } from 'inversify';
import 'reflect-metadata';
import { MATCH_SOURCE } from '../../../../controller/core/realtime/MatchSource.js';
import type { RealTimeController } from '../../../../controller/core/realtime/RealTimeController.js';
import type { GameTypes } from '../../../../model/core/GameTypes.js';
import { MACHINERY } from '../../../../model/core/Machinery.js';
import { PlainMachinery } from '../../../../model/core/PlainMachinery.js';
import { REAL_TIME_GAME_FACTORY } from '../../../../model/core/realtime/RealTimeGameFactory.js';
import { PageMatches } from '../../../../storage/core/realtime/page/PageMatches.js';
import { SaveClient } from '../../../../storage/core/realtime/page/SaveClient.js';
import { TabMemory } from '../../../../storage/core/realtime/page/TabMemory.js';
import { type Boot, BOOT_ID } from '../../../../storage/core/realtime/pageProtocol.js';
import { type Language, LANGUAGE, LANGUAGES } from '../../../../view/core/Language.js';
import { HUMAN } from '../../../../view/core/play/Cast.js';
import { DISPLAY } from '../../../../view/core/realtime/Display.js';
import { BrowserDisplay } from '../../../../view/core/realtime/page/BrowserDisplay.js';
import { PAGE_ROOT } from '../../../../view/core/realtime/page/PageRoot.js';
import { SaveNotice } from '../../../../view/core/realtime/page/SaveNotice.js';
import { REAL_TIME_MESSAGES } from '../../../../view/core/realtime/RealTimeMessages.js';
import { drawSeed } from '../../../../storage/core/drawSeed.js';
import type { GameParts } from '../../GameLauncher.js';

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

  container.bind(MATCH_SOURCE).toDynamicValue((context) => {
    const strategyClass = parts.strategies[boot.player];
    const strategy = strategyClass === undefined ? null : context.get(strategyClass);
    const token = boot.start.origin === 'replayed' ? null : boot.token;
    const client = token === null ? null : new SaveClient(token, context.get(REAL_TIME_MESSAGES));
    const games = context.get(REAL_TIME_GAME_FACTORY);
    return new PageMatches(boot, games, strategy, client, new TabMemory(token), context.get(SaveNotice));
  });
  container.get(parts.controller).runOn(container.get(DISPLAY));
}

function pageLanguage(): Language {
  return (
    LANGUAGES.find((language) => document.documentElement.lang.toLowerCase().startsWith(language)) ?? 'fr'
  );
}

function readBoot({ rules, settings }: PageParts): Boot<GameTypes> {
  const text = document.getElementById(BOOT_ID)?.textContent;
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- The command wrote it into this page.
  if (text) return JSON.parse(text) as Boot<GameTypes>;
  const usual = { seats: 1, rules, settings };
  const setup = { ...usual, seed: drawSeed() };
  return { match: 0, start: { origin: 'new', setup }, usual, player: HUMAN, token: null };
}
