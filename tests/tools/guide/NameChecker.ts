import { marked } from 'marked';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { SourceModel } from '../../../tools/read/code/SourceModel.js';
import { linkedPaths, tokensOf } from '../../../tools/read/markdown/references.js';
import { withAncestors } from '../../../tools/read/code/relations.js';

const CODE_FOLDERS = ['src', 'tools', 'tests', 'examples', 'scripts'];
const PROJECT_PATH =
  /^(src|tools|tests|docs|uml|rapports|scenarios|schemas|examples|scripts|bench|guides)\/[\w./-]*$/;

/** `scenarios/GAME/` and `uml/semaine1.puml` stand for files that may or may not be there. */
const PLACEHOLDER = /\b(?!README|MVC)[A-Z]{2,}\b|semaine/;
const CLASS_OR_MEMBER = /^([A-Z][a-z]\w*)(?:\.(\w+))?(?:\(.*\)|<.*>)?$/;
const COMMENT_OR_QUOTED_NAME = /\/\*[^]*?\*\/|\/\/ .*|`[\w.]+`/g;

/** Finds what a text names that the project lacks: in its links, and in backticks. */
export class NameChecker {
  private readonly paths: string[];

  /** Every word of the code, so that a library's class or an alias counts too. */
  private readonly words: Set<string>;

  /** `generated` are the paths of the diagrams that `uml` writes. */
  public constructor(
    private readonly root: string,
    private readonly model: SourceModel,
    private readonly generated: readonly string[] = [],
  ) {
    this.paths = CODE_FOLDERS.filter((folder) => existsSync(join(root, folder)))
      .flatMap((folder) =>
        readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) =>
          posix.join(folder, path.replaceAll('\\', '/')),
        ),
      )
      .filter((path) => /\.[jt]s$/.test(path));
    const code = this.paths.map((path) =>
      readFileSync(join(root, path), 'utf8').replace(COMMENT_OR_QUOTED_NAME, ''),
    );
    this.words = new Set(code.flatMap((text) => text.match(/\b[A-Z]\w+/g) ?? []));
  }

  /** `page` is where the text stands, which its links start from. */
  public unknownIn(text: string, page: string) {
    const tokens = marked.lexer(text);
    const links = linkedPaths(tokens).filter((link) => !this.hasPath(posix.join(posix.dirname(page), link)));
    const names = tokensOf(tokens, 'codespan').map((span) => span.text);
    return [...links, ...names.filter((name) => !this.hasName(name))].map((name) => `${page}: ${name}`);
  }

  private hasPath(path: string) {
    return existsSync(join(this.root, path)) || this.generated.includes(path);
  }

  /** A file of code may be named by the end of its path, with or without its extension. */
  private hasModule(name: string) {
    return this.paths.some((path) => path.endsWith(`/${name}`) || path.endsWith(`/${name}.ts`));
  }

  private hasName(text: string) {
    if (PROJECT_PATH.test(text)) return PLACEHOLDER.test(text) || this.hasPath(text) || this.hasModule(text);
    if (/^[A-Z][a-z][\w.]*\.ts$/.test(text)) return this.hasModule(text);
    const [, name, member] = CLASS_OR_MEMBER.exec(text) ?? [];
    if (name === undefined) return true;
    const { types, relations } = this.model;
    const namesakes = types.filter((type) => type.name === name).map(({ id }) => id);
    if (namesakes.length === 0) return this.words.has(name);
    const family = withAncestors(namesakes, relations);
    const parts = types
      .filter(({ id }) => family.has(id))
      .flatMap(({ members, literals }) => [...members.map((part) => part.name), ...literals]);
    return member === undefined || parts.includes(member);
  }
}
