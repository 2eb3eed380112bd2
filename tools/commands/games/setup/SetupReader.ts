import { inject, injectable, optional } from 'inversify';
import * as v from 'valibot';
import { drawSeed } from '../../../../src/storage/core/drawSeed.js';
import { type GameLauncher, LAUNCHER, type Purpose } from '../../../../src/app/core/GameLauncher.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { MAX_SEED } from '../../../../src/model/core/Random.js';
import type { Setup } from '../../../../src/model/core/Setup.js';
import { FileFormats } from '../../../../src/storage/core/FileFormats.js';
import { FILE_MESSAGES, type FileMessages } from '../../../../src/storage/core/FileMessages.js';
import { GameFiles } from '../../../../src/storage/core/GameFiles.js';
import { OPTION_FILE_READER, type OptionFileReader } from '../../../../src/storage/core/OptionFileReader.js';
import { ScenarioShelf } from '../../../../src/storage/core/ScenarioShelf.js';
import { wrongCall } from '../../../../src/storage/core/UserError.js';
import { conflictIn, impliedConflict, withImpliedRules } from '../../../../src/storage/core/variants.js';
import type { Call } from '../../cli/Call.js';
import { asSetting } from './gameOptions.js';

/** Works out a game's setup. An option wins over the settings file, which wins over the scenario. */
@injectable()
export class SetupReader {
  public constructor(
    @inject(LAUNCHER) private readonly launcher: GameLauncher,
    @inject(GameFiles) private readonly files: GameFiles,
    @inject(FileFormats) private readonly formats: FileFormats,
    @inject(ScenarioShelf) private readonly shelf: ScenarioShelf,
    @inject(FILE_MESSAGES) private readonly messages: FileMessages,
    @inject(OPTION_FILE_READER) @optional() private readonly optionFiles?: OptionFileReader,
  ) {}

  /** Unless a scenario fixes it, there are as many seats as `--players` names. */
  public read(call: Call, purpose: Purpose): Setup<GameTypes> {
    const scenarioName = call.text('scenario');
    const configPath = call.text('config');
    const scenario =
      scenarioName === undefined
        ? null
        : this.files.readScenario(
            this.shelf.pathOf(scenarioName, (names) => call.oneOf('scenario', scenarioName, names)),
          );
    const config = configPath === undefined ? null : this.files.readSettings(configPath);

    const usualSeed = purpose === 'play' ? drawSeed() : 1;
    const players = call.list('players') ?? this.launcher.players[purpose];
    const chosenRules = this.rulesOf(call) ?? config?.rules ?? scenario?.rules;
    const setup = {
      seed: call.integer('seed', 0, MAX_SEED) ?? scenario?.seed ?? usualSeed,
      seats: scenario ? this.formats.game.seatCount(scenario.position) : players.length,
      rules: chosenRules ?? this.launcher.defaultRules,
      settings: {
        ...this.launcher.defaultSettings(purpose),
        ...scenario?.settings,
        ...config?.settings,
        ...this.settingsOf(call),
      },
      ...(scenario && { scenario: scenario.position }),
    };
    // An implied variant takes the place of a default one, but not of a chosen one.
    const conflict = chosenRules && impliedConflict(setup, this.launcher);
    if (conflict) throw wrongCall(call.messages.impliedRule(...conflict));
    return withImpliedRules(setup, this.launcher);
  }

  private rulesOf(call: Call): string[] | undefined {
    const { variants } = this.launcher;
    const rules = call.list('rules')?.map((name) => call.oneOf('variant', name, variants));
    if (rules === undefined || rules.length === 0) return undefined;
    const conflict = conflictIn(rules, this.launcher);
    if (conflict) throw wrongCall(this.messages.conflictingRules(...conflict));
    return rules;
  }

  /** A game's options go through the validator of its settings file. */
  private settingsOf(call: Call): object {
    let settings = {};
    for (const option of this.launcher.options.filter(({ name }) => call.has(name))) {
      const result = v.safeParse(this.formats.settings(), asSetting(option, call, this.optionFiles));
      if (!result.success) throw wrongCall(call.messages.badOption(option.name, result.issues[0].message));
      settings = { ...settings, ...result.output };
    }
    return settings;
  }
}
