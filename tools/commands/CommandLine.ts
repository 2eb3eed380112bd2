import type { Container } from 'inversify';
import { readFileSync } from 'node:fs';
import { GAMES } from '../../src/app/catalogue.js';
import { createContainer } from '../../src/app/core/createContainer.js';
import { GameLoader } from '../../src/app/core/GameLoader.js';
import { nearest, spelledName } from '../../src/controller/core/words/spelling.js';
import { isContainer } from '../../src/model/core/plainData.js';
import { Disk } from '../../src/storage/core/Disk.js';
import { errorCode } from '../../src/storage/core/errorCode.js';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { ExitCode, UserError, wrongCall } from '../../src/storage/core/UserError.js';
import { type Language, LANGUAGES } from '../../src/view/core/Language.js';
import type { Terminal } from '../../src/view/core/Terminal.js';
import { paint } from '../../src/view/core/text/paint.js';
import { isPath } from './cli/isPath.js';
import type { Call } from './cli/Call.js';
import { CLI_MESSAGES, type CliMessages } from './cli/CliMessages.js';
import type { Command } from './cli/Command.js';
import { COMMANDS } from './commandTable.js';
import { GameFinder } from './games/setup/GameFinder.js';
import { optionShape } from './games/setup/gameOptions.js';
import { HelpPage } from './cli/HelpPage.js';
import { LoadedGame } from './games/setup/LoadedGame.js';
import { parseCall } from './cli/parseCall.js';
import type { Option, Syntax } from './cli/Syntax.js';

const DEFAULT_COMMAND = 'play';
const GAME_NAMES = GAMES.map(({ name }) => name);
const WORDS_FOR_HELP = ['help', 'aide'];

/** The entry point, for one run: finds the command that the arguments name, and turns its end into an exit code. */
export class CommandLine {
  private readonly args: readonly string[];
  private readonly messages: CliMessages;
  private readonly container: Container;

  public constructor(
    args: readonly string[],
    private readonly terminal: Terminal,
  ) {
    this.args = args.map((arg, index) =>
      arg === '-h' || (index === 0 && WORDS_FOR_HELP.includes(arg)) ? '--help' : arg,
    );
    this.container = createContainer(GAMES, terminal, this.language());
    this.messages = this.container.get(CLI_MESSAGES);
  }

  public async run(): Promise<ExitCode> {
    try {
      const exitCode = await this.dispatch();
      return this.terminal.isInterrupted ? ExitCode.Interrupted : exitCode;
    } catch (thrown) {
      return this.report(thrown);
    } finally {
      if (this.terminal.isInteractive && process.env.npm_lifecycle_event === 'start')
        this.terminal.print([paint('dim', this.messages.throughNpm)]);
      this.terminal.close();
    }
  }

  /** For a failure of the program's own output, such as a full disk behind `>`. */
  public reportOutput(name: string, error: Error): ExitCode {
    return errorCode(error) === 'EIO'
      ? ExitCode.Done
      : this.report(this.container.get(Disk).explain(name, error));
  }

  private report(thrown: unknown): ExitCode {
    if (errorCode(thrown) === 'EPIPE') return ExitCode.Done; // Whoever reads may stop early, as `head` does.
    const error = thrown instanceof UserError ? thrown : this.container.get(GameFinder).blame(thrown);
    if (!(error instanceof UserError)) throw error;
    this.terminal.printError(error.message.split('\n'));
    return error.exitCode;
  }

  private async dispatch(): Promise<ExitCode> {
    if (this.args.includes('--version')) return this.showVersion();
    const position = await this.commandPosition();
    const name = this.commandNamed(this.args[position]);
    if (position === -1 && this.args.includes('--help')) return this.showOverview();

    const command = await this.command(name ?? DEFAULT_COMMAND);
    const { syntax } = command;
    const options = [...syntax.options, ...this.commonOptions()];
    const gameOptions = syntax.takesGameOptions ? GAMES.flatMap((game) => game.options).map(optionShape) : [];
    const args = name === undefined ? this.args : this.args.toSpliced(position, 1);
    const call = parseCall(args, [...options, ...gameOptions], syntax.operand, this.messages);
    call.oneOf('value', call.text('lang') ?? 'fr', LANGUAGES);
    if (!call.has('help')) return command.run(call);

    const game = syntax.takesGameOptions ? await this.gameOf(call) : null;
    const described = [...syntax.options, ...(game?.options() ?? []), ...this.commonOptions()];
    this.container.get(HelpPage).showCommand(name ?? DEFAULT_COMMAND, syntax, described);
    return ExitCode.Done;
  }

  /** That of the first word that is neither an option nor the value of one, or else -1. */
  private async commandPosition(): Promise<number> {
    for (const [index, word] of this.args.entries())
      if (!word.startsWith('-') && !(await this.mayBeValue(word, this.args[index - 1] ?? ''))) return index;
    return -1;
  }

  /** Only a command knows which of its options take no value, as in `--json simulate`. */
  private async mayBeValue(word: string, before: string): Promise<boolean> {
    if (!before.startsWith('-') || before === '--help' || before.includes('=')) return false;
    const name = spelledName(word, Object.keys(COMMANDS));
    const options = name === undefined ? [] : (await this.command(name)).syntax.options;
    return !options.some((option) => `--${option.name}` === before && option.value === null);
  }

  /** `undefined` for a game: `pookemon GAME` is short for `pookemon play GAME`. */
  private commandNamed(word: string | undefined): string | undefined {
    if (word === undefined || isPath(word)) return undefined;
    const command = spelledName(word, Object.keys(COMMANDS));
    if (command !== undefined || spelledName(word, GAME_NAMES) !== undefined) return command;
    const valid = [...Object.keys(COMMANDS), ...GAME_NAMES];
    throw wrongCall(this.messages.unknown('command', word, nearest(word, valid), valid));
  }

  /** Read before all else, since even a wrong call is answered in it. */
  private language(): Language {
    const words = this.args.flatMap((arg) => arg.split('='));
    const position = words.lastIndexOf('--lang');
    return (position === -1 ? undefined : spelledName(words[position + 1] ?? '', LANGUAGES)) ?? 'fr';
  }

  private async command(name: string): Promise<Command> {
    const load = COMMANDS[name];
    if (load === undefined) throw new Error(`No command is named "${name}"`);
    return this.container.get(await load());
  }

  private async gameOf(call: Call): Promise<LoadedGame> {
    const launcher = await this.container.get(GameFinder).namedBy(call);
    return this.container.get(GameLoader).assemble(LoadedGame, launcher);
  }

  private commonOptions(): Option[] {
    return [
      { name: 'lang', value: LANGUAGES.join('|'), about: this.messages.lang },
      { name: 'help', value: null, about: this.messages.help },
    ];
  }

  private async showOverview(): Promise<ExitCode> {
    const syntaxes = new Map<string, Syntax>();
    for (const name of Object.keys(COMMANDS)) syntaxes.set(name, (await this.command(name)).syntax);
    const options = [...this.commonOptions(), { name: 'version', value: null, about: this.messages.version }];
    this.container.get(HelpPage).showOverview(syntaxes, GAME_NAMES, options);
    return ExitCode.Done;
  }

  private showVersion(): ExitCode {
    const manifest: unknown = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
    this.terminal.print([isContainer(manifest) ? String(manifest.version) : '']);
    return ExitCode.Done;
  }
}
