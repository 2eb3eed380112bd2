import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import * as v from 'valibot';
import type { FileMessages } from './FileMessages.js';
import { UserError } from './UserError.js';
import { type Key, mostTelling } from './issues.js';

const MAX_DEPTH = 64;

/** Up to this length all the faults are gathered, to tell the best. A longer text could fill the memory with them. */
const HANDWRITTEN_LENGTH = 50_000;

const SYNTAX_ERRORS: Readonly<Record<string, keyof FileMessages['syntaxErrors']>> = {
  CommaExpected: 'comma',
  ColonExpected: 'colon',
  PropertyNameExpected: 'key',
  CloseBraceExpected: 'closing',
  CloseBracketExpected: 'closing',
  EndOfFileExpected: 'end',
  UnexpectedEndOfString: 'text',
  InvalidCharacter: 'text',
  InvalidEscapeCharacter: 'text',
  InvalidUnicode: 'text',
};

/** A JSON file, comments and trailing commas allowed, which can say at which line a value is wrong. */
export class JsonFile {
  public readonly value: unknown;
  private readonly tree: Node;

  public constructor(
    public readonly path: string,
    public readonly text: string,
    private readonly messages: FileMessages,
  ) {
    this.checkStructure();
    this.tree = this.parse();
    this.value = getNodeValue(this.tree);
  }

  /** The content as the schema gives it, or the first fault with its place. */
  public validate<Output>(schema: v.GenericSchema<unknown, Output>): Output {
    const abortEarly = this.text.length > HANDWRITTEN_LENGTH;
    const result = v.safeParse(schema, this.value, { abortPipeEarly: true, abortEarly });
    if (result.success) return result.output;
    const { message, keys } = mostTelling(result.issues);
    throw this.fault(message, keys);
  }

  /** A fault at the value that these keys lead to or, for a missing one, at its parent. */
  public fault(cause: string, keys: readonly Key[] = []): UserError {
    if (keys.length === 0) return new UserError(this.messages.fault(this.path, cause));
    const node = findNodeAtLocation(this.tree, [...keys]) ?? findNodeAtLocation(this.tree, keys.slice(0, -1));
    const path = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    return this.faultAt(node?.offset ?? 0, cause, path.replace(/^\./, ''));
  }

  /** Stops at a file that is too deep, before the parser can run out of stack, and at a key given twice. */
  private checkStructure(): void {
    if (this.text.trim() === '') throw this.fault(this.messages.empty);
    if (!/^\s*[{[/]/.test(this.text)) throw this.fault(this.messages.notJson);
    const open: Set<string>[] = [];
    const enter = (offset: number): void => {
      if (open.push(new Set()) > MAX_DEPTH) throw this.faultAt(offset, this.messages.tooDeep(MAX_DEPTH));
    };
    const leave = (): void => void open.pop();
    const onObjectProperty = (key: string, offset: number): void => {
      if (open.at(-1)?.has(key)) throw this.faultAt(offset, this.messages.repeatedKey(key));
      open.at(-1)?.add(key);
    };
    const onError = (error: ParseError['error'], offset: number, length: number): void => {
      throw this.syntaxFault({ error, offset, length });
    };
    const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave };
    visit(this.text, { ...visitor, onObjectProperty, onError }, { allowTrailingComma: true });
  }

  private parse(): Node {
    const tree = parseTree(this.text, [], { allowTrailingComma: true });
    if (tree === undefined) throw this.fault(this.messages.empty);
    return tree;
  }

  private syntaxFault({ error, offset, length }: ParseError): UserError {
    const kind = SYNTAX_ERRORS[printParseErrorCode(error)] ?? 'value';
    const isAtEnd = offset + length >= this.text.trimEnd().length && !/^[}\]]/.test(this.text.slice(offset));
    const cause = isAtEnd && kind !== 'end' ? this.messages.cutShort : this.messages.syntaxErrors[kind];
    return this.faultAt(offset, cause);
  }

  private faultAt(offset: number, cause: string, path = ''): UserError {
    const lines = this.text.slice(0, offset).split(/\r\n|\r|\n/);
    const place = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, path };
    return new UserError(this.messages.fault(this.path, cause, place));
  }
}
