import { inject, injectable } from 'inversify';
import { join } from 'node:path';
import plantUmlEncoder from 'plantuml-encoder';
import { ProgressBar } from '../cli/ProgressBar.js';
import type { Diagram } from '../../show/uml/Diagram.js';
import { DiagramFolder, type Difference } from './DiagramFolder.js';
import { documentationImages } from './documentationImages.js';
import { SvgRenderer } from '../../show/uml/svg/SvgRenderer.js';
import type { Syntax } from '../cli/Syntax.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { printable } from '../../../src/view/core/text/printable.js';
import type { Call } from '../cli/Call.js';
import type { Command } from '../cli/Command.js';
import { ExitCode, UserError, wrongCall } from '../../../src/storage/core/UserError.js';
import { DiagramComparer } from './DiagramComparer.js';
import { DiagramSource } from './DiagramSource.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';

const DEFAULT_FOLDER = 'uml';

/** What a server takes by default. */
const LONGEST_URL = 8000;

/** Their sheets take about a minute on two cores. */
const MOST_TYPES_DRAWN = 1000;

@injectable()
export class UmlCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(DiagramSource) private readonly source: DiagramSource,
    @inject(DiagramComparer) private readonly comparer: DiagramComparer,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(ProgressBar) private readonly progress: ProgressBar,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(UML_MESSAGES) private readonly messages: UmlMessages,
  ) {
    const { summary, options } = this.messages;
    this.syntax = {
      summary,
      operand: '[DIR]',
      options: [
        { name: 'out', value: 'DIR', about: options.out },
        { name: 'check', value: null, about: options.check },
        { name: 'svg', value: null, about: options.svg },
        { name: 'url', value: null, about: options.url },
        { name: 'compare', value: 'FILE', about: options.compare },
        { name: 'json', value: null, about: options.json },
      ],
    };
  }

  public async run(call: Call): Promise<ExitCode> {
    const drawn = call.text('compare');
    if (drawn !== undefined) return this.comparer.compare(drawn, call);
    if (call.has('json')) throw wrongCall(this.messages.jsonAlone);
    const { home, isKit, diagrams, model, isWhole } = await this.source.read(call.operand);
    const outcome = isWhole ? ExitCode.Done : ExitCode.Failed;
    const out = call.text('out');
    if (call.has('url')) {
      this.terminal.print(diagrams.flatMap((diagram) => [diagram.name, diagramUrl(diagram)]));
      const long = diagrams.filter((diagram) => diagramUrl(diagram).length > LONGEST_URL);
      this.terminal.printError(long.map(({ name }) => this.messages.longUrl(name)));
      if (!['out', 'check', 'svg'].some((option) => call.has(option))) return outcome;
    }
    const { length } = model.types;
    if (call.has('svg') && !isKit && length > MOST_TYPES_DRAWN)
      throw new UserError(this.messages.tooManyTypes(length, MOST_TYPES_DRAWN));
    const root = out ?? join(home, DEFAULT_FOLDER);
    await this.failures.attempt(root, async () => {
      const folders = [DiagramFolder.of(root, diagrams, call.has('svg'))];
      if (isKit && out === undefined) folders.push(documentationImages(home, diagrams));
      if (call.has('check')) await this.check(folders);
      else await this.update(folders);
    });
    this.terminal.print([this.messages.upToDate(diagrams.length, printable(root))]);
    return outcome;
  }

  private async check(folders: readonly DiagramFolder[]): Promise<void> {
    const found = [...(await this.differencesIn(folders))];
    const lines = found.flatMap(([folder, differences]) =>
      this.describe(folder, differences, this.messages.found),
    );
    this.terminal.print(lines);
    if (lines.length > 0) throw new UserError(this.messages.outOfStep);
  }

  private async update(folders: readonly DiagramFolder[]): Promise<void> {
    const found = await this.differencesIn(folders);
    for (const [folder, differences] of found) folder.checkFree(differences);
    for (const [folder, differences] of found) {
      await folder.mend(differences, new SvgRenderer().showing(this.progress));
      this.terminal.print(this.describe(folder, differences, this.messages.done));
    }
  }

  private async differencesIn(folders: readonly DiagramFolder[]): Promise<Map<DiagramFolder, Difference[]>> {
    const found = new Map<DiagramFolder, Difference[]>();
    for (const folder of folders) found.set(folder, await folder.differences(new SvgRenderer()));
    return found;
  }

  private describe(
    folder: DiagramFolder,
    differences: readonly Difference[],
    words: UmlMessages['found'],
  ): string[] {
    const width = Math.max(...Object.values(words).map((word) => word.length));
    return differences.map(
      ({ kind, path }) => `${words[kind].padEnd(width)}  ${printable(join(folder.root, path))}`,
    );
  }
}

/** The link holds the whole diagram: nothing is sent anywhere until someone opens it. */
function diagramUrl({ text }: Diagram): string {
  return `https://www.plantuml.com/plantuml/svg/${plantUmlEncoder.encode(text)}`;
}
