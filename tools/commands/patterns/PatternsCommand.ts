import { inject, injectable } from 'inversify';
import { nearest } from '../../../src/controller/core/words/spelling.js';
import { ExitCode, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Language, LANGUAGE } from '../../../src/view/core/Language.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { wrap } from '../../../src/view/core/text/layout.js';
import { printable } from '../../../src/view/core/text/printable.js';
import type { Handbook } from '../../find/Handbook.js';
import type { Chapter } from '../../find/patterns/Chapter.js';
import { patternNamed } from '../../find/patterns/patternAliases.js';
import { Step } from '../../read/steps/Step.js';
import { TextGuide } from '../../show/text/TextGuide.js';
import type { Call } from '../cli/Call.js';
import type { Command } from '../cli/Command.js';
import { shellLine } from '../cli/shellLine.js';
import type { Syntax } from '../cli/Syntax.js';
import { HandbookSource } from '../projects/HandbookSource.js';
import { ProjectChooser } from '../projects/ProjectChooser.js';
import { StepShelf } from '../projects/StepShelf.js';
import { PATTERNS_MESSAGES, type PatternsMessages } from './PatternsMessages.js';

@injectable()
export class PatternsCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(ProjectChooser) private readonly chooser: ProjectChooser,
    @inject(HandbookSource) private readonly source: HandbookSource,
    @inject(StepShelf) private readonly shelf: StepShelf,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(PATTERNS_MESSAGES) private readonly messages: PatternsMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    const { summary, options } = messages;
    this.syntax = {
      summary,
      operand: '[PATTERN]',
      options: [
        { name: 'project', value: 'DIR', about: options.project },
        { name: 'game', value: 'GAME', about: options.game },
        { name: 'step', value: 'K', about: options.step },
        { name: 'json', value: null, about: options.json },
      ],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const subject = this.chooser.choose(call) ?? this.shelf.last();
    const handbook = await this.source.read(subject);
    const chapter = call.operand === undefined ? null : this.chapterNamed(call.operand, handbook, subject);
    const guide = new TextGuide(handbook, this.language);
    if (call.has('json'))
      this.terminal.print([JSON.stringify(guide.asData(chapter ? [chapter] : handbook.chapters), null, 2)]);
    else
      this.terminal.print(
        chapter ? guide.chapter(chapter) : [...guide.contents(), ...this.advice(call, handbook, subject)],
      );
    this.terminal.printError(guide.warnings());
    return ExitCode.Done;
  }

  private advice(call: Call, { chapters: [first] }: Handbook, subject: Step | string): string[] {
    if (first === undefined) return [];
    const given = ['project', 'game', 'step'].flatMap((name) =>
      call.has(name) ? [`--${name}`, call.text(name) ?? ''] : [],
    );
    const others = subject instanceof Step ? this.shelf.names.filter((name) => name !== subject.game) : [];
    const example = printable(shellLine(['pookemon', 'patterns', first.pattern, ...given]));
    return [
      '',
      this.messages.howToRead(example),
      ...(others.length > 0 ? wrap(this.messages.alsoIn(others)) : []),
    ];
  }

  private chapterNamed(typed: string, { chapters }: Handbook, subject: Step | string): Chapter {
    const valid = chapters.map(({ pattern }) => pattern);
    const meant = patternNamed(typed, valid);
    const chapter = chapters.find(({ pattern }) => pattern === meant);
    if (chapter) return chapter;
    if (subject instanceof Step) {
      const has = (game: string): boolean =>
        game !== subject.game && this.shelf.last(game).patterns.includes(meant);
      const elsewhere = this.shelf.names.filter(has);
      if (elsewhere.length > 0) throw wrongCall(this.messages.inOtherGames(typed, subject.game, elsewhere));
    }
    throw wrongCall(this.messages.unknown(typed, nearest(typed, valid), valid.map(printable)));
  }
}
