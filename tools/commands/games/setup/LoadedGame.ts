import { inject, injectable } from 'inversify';
import { LAUNCHER } from '../../../../src/app/core/GameLauncher.js';
import { FileFormats } from '../../../../src/storage/core/FileFormats.js';
import { type Manual, MANUAL } from '../../../../src/view/core/play/Manual.js';
import type { AnyLauncher } from '../scripts/CompiledScript.js';
import { optionShape } from './gameOptions.js';
import { Roster } from './Roster.js';
import { SetupReader } from './SetupReader.js';
import type { Option } from '../../cli/Syntax.js';

/** What a command needs of a game before any match: how it is set up, who can play it, and its files. */
@injectable()
export class LoadedGame {
  public constructor(
    @inject(LAUNCHER) public readonly launcher: AnyLauncher,
    @inject(SetupReader) public readonly setups: SetupReader,
    @inject(Roster) public readonly roster: Roster,
    @inject(FileFormats) public readonly formats: FileFormats,
    @inject(MANUAL) public readonly manual: Manual,
  ) {}

  /** The game's own options, as the help shows them. */
  public options(): Option[] {
    return this.launcher.options.map((option) => ({
      ...optionShape(option),
      about: this.manual.about[option.name] ?? '',
    }));
  }
}
