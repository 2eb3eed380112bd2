import type { Language } from '../../src/view/core/Language.js';
import { glossary, hang, wrap } from '../../src/view/core/text/layout.js';
import { paint } from '../../src/view/core/text/paint.js';
import { printable } from '../../src/view/core/text/printable.js';
import { groupBy } from '../groupBy.js';
import type { Chapter } from './Chapter.js';
import type { Participant } from './GameCode.js';
import { GUIDE_MESSAGES, type GuideMessages, intentOf } from './GuideMessages.js';
import { diagramOf, type Handbook, type HandbookGame } from './Handbook.js';
import { firstLineOf, marginOf, type Passage, passageOf, locationOf } from './Passage.js';
import { patternTitle } from './patternTable.js';
import { untrueTags } from './untrueTags.js';

/** The pattern guide, as lines for a terminal. Code and paths are never wrapped, so that they can be copied. */
export class TextGuide {
  private readonly messages: GuideMessages = GUIDE_MESSAGES[this.language];

  public constructor(
    private readonly handbook: Handbook,
    private readonly language: Language,
  ) {}

  public contents({ name: game, chapters }: HandbookGame): string[] {
    const games = this.handbook.games.map(({ name }) => name);
    const others = games.filter((other) => other !== game);
    const example = ['pookemon patterns', chapters[0]?.pattern, game === games[0] ? '' : `--game ${game}`];
    const entries = chapters.map(
      ({ pattern }) => [paint('bold', patternTitle(pattern)), intentOf(pattern, this.messages)] as const,
    );
    return [
      paint('bold', this.messages.patternsOf(game)),
      '',
      ...glossary(entries),
      '',
      this.messages.howToRead(example.join(' ').trim()),
      ...(others.length > 0 ? wrap(this.messages.alsoIn(others)) : []),
    ];
  }

  public chapter(
    { name: game }: HandbookGame,
    { pattern, participants, prose, excerpt, test }: Chapter,
  ): string[] {
    const { problem = '', answer = '', cost = '' } = prose?.[this.language] ?? {};
    const diagram = diagramOf(pattern, game, this.handbook);
    return [
      `${paint('bold', patternTitle(pattern))} · ${game}`,
      ...wrap(intentOf(pattern, this.messages)),
      ...this.section('problem', this.paragraph(problem)),
      ...this.section('answer', this.paragraph(answer)),
      ...this.section('participants', this.byRole(participants)),
      ...this.section('excerpt', excerpt ? this.quoted(excerpt) : []),
      ...this.section('cost', this.paragraph(cost)),
      ...this.section(
        'test',
        test ? [...this.paragraph(test.name), `  ${paint('dim', locationOf(test))}`] : [],
      ),
      ...this.section('diagram', diagram ? [`  uml/${diagram.name}.puml`] : []),
    ];
  }

  /** Better learnt here than in front of the jury. */
  public warnings(): string[] {
    return untrueTags(this.handbook.model).flatMap((tag) =>
      wrap(printable(this.messages.untrue(tag, locationOf(passageOf(tag.type))))),
    );
  }

  private section(heading: keyof GuideMessages['headings'], lines: readonly string[]): string[] {
    return lines.length === 0 ? [] : ['', paint('bold', this.messages.headings[heading]), ...lines];
  }

  private paragraph(text: string): string[] {
    const painted = printable(text).replace(/`([^`]+)`/g, (_, code: string) => paint('cyan', code));
    return text === '' ? [] : hang('  ', painted);
  }

  private byRole(participants: readonly Participant[]): string[] {
    return [...groupBy(participants, ({ role }) => role)].flatMap(([role, players]) => [
      `  ${paint('yellow', role)}`,
      ...players.flatMap(({ type, sentence }) => [
        ...hang(
          '    ',
          `${paint('cyan', type.name)} ${paint('dim', printable(locationOf(passageOf(type))))}`,
        ),
        ...(sentence === '' ? [] : hang('      ', printable(sentence))),
      ]),
    ]);
  }

  private quoted(passage: Passage): string[] {
    const fileLines = this.handbook.files.lines(passage.path);
    const first = firstLineOf(passage, fileLines);
    const lines = fileLines.slice(first - 1, passage.endLine).map(printable);
    const margin = marginOf(lines);
    return [
      ...hang('  ', `${paint('cyan', passage.name)} ${paint('dim', printable(locationOf(passage)))}`),
      ...lines.map((line, index) => paint('dim', `${first + index} │ `.padStart(8)) + line.slice(margin)),
    ];
  }
}
