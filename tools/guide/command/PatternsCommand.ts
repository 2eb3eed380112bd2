import { inject, injectable } from 'inversify';
import { nearest, spelledName } from '../../../src/controller/core/words/spelling.js';
import { itemAt } from '../../../src/model/core/lists.js';
import { ExitCode, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Language, LANGUAGE } from '../../../src/view/core/Language.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import type { Call } from '../../cli/Call.js';
import type { Command } from '../../cli/Command.js';
import { GameFinder } from '../../cli/GameFinder.js';
import type { Syntax } from '../../cli/Syntax.js';
import type { Chapter } from '../Chapter.js';
import type { HandbookGame } from '../Handbook.js';
import { TextGuide } from '../TextGuide.js';
import { HandbookSource } from './HandbookSource.js';
import { patternMeantBy } from './patternAliases.js';
import { PATTERNS_MESSAGES, type PatternsMessages } from './PatternsMessages.js';

@injectable()
export class PatternsCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(HandbookSource) private readonly source: HandbookSource,
    @inject(GameFinder) private readonly finder: GameFinder,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(PATTERNS_MESSAGES) private readonly messages: PatternsMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    this.syntax = {
      summary: this.messages.summary,
      operand: '[PATTERN]',
      options: [{ name: 'game', value: 'GAME', about: this.messages.game }],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const { names } = this.finder;
    const name = call.oneOf('game', call.text('game') ?? itemAt(names, 0), names);
    const handbook = await this.source.read();
    const game = itemAt(handbook.games, names.indexOf(name));
    const guide = new TextGuide(handbook, this.language);
    this.terminal.print(
      call.operand === undefined
        ? guide.contents(game)
        : guide.chapter(game, this.chapterNamed(call.operand, game, handbook.games)),
    );
    this.terminal.printError(guide.warnings());
    return ExitCode.Done;
  }

  private chapterNamed(typed: string, game: HandbookGame, games: readonly HandbookGame[]): Chapter {
    const meant = patternMeantBy(typed);
    const isMeant = ({ pattern }: Chapter): boolean => spelledName(meant, [pattern]) !== undefined;
    const chapter = game.chapters.find(isMeant);
    if (chapter) return chapter;

    const elsewhere = games.filter(({ chapters }) => chapters.some(isMeant)).map(({ name }) => name);
    if (elsewhere.length > 0) throw wrongCall(this.messages.inOtherGames(typed, game.name, elsewhere));
    const valid = game.chapters.map(({ pattern }) => pattern);
    throw wrongCall(this.messages.unknown(typed, nearest(typed, valid), valid));
  }
}
