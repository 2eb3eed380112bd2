import { Project, ts } from 'ts-morph';
import { typeScriptBodies } from './bodies/typeScriptBodies.js';
import { borrowingsIn } from './borrowings.js';
import { rolesOf } from './docComments.js';
import { literalsOf } from './literals.js';
import { MachineReader } from './MachineReader.js';
import { type DeclaredMember, MemberReader } from './MemberReader.js';
import { RelationReader } from './RelationReader.js';
import { SourceError, type SourceProblem } from './SourceError.js';
import type { SourceFile, SourceModel, SourceType } from './SourceModel.js';
import { SuccessorReader } from './SuccessorReader.js';
import { fileOf, findAll, lineOf, textOf } from './syntax.js';
import { type DeclaredType, TypeIndex, typeParametersOf } from './TypeIndex.js';

/** The text of each file, by its relative path. */
export type Sources = Readonly<Record<string, string>>;

/** As `paths` in a tsconfig.json, with `/` for the folder. */
export type ImportAliases = Record<string, string[]>;

/** The same for all code, and no library is read: the model depends on the sources and on nothing installed. */
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  jsx: ts.JsxEmit.Preserve,
  experimentalDecorators: true,
};

/**
 * Reads sources into a model, without running them. Type errors are no obstacle.
 * @throws SourceError for a syntax error or a stray guard.
 */
export function readSources(sources: Sources, paths: ImportAliases = {}): SourceModel {
  const project = new Project({ useInMemoryFileSystem: true, compilerOptions: { ...OPTIONS, paths } });
  const names = Object.keys(sources).sort();
  const files = names.map((name) => {
    // An accent may be saved as a character of its own, after its letter.
    const [path, text] = [`/${name}`.normalize(), sources[name]?.normalize()];
    return project.createSourceFile(path, text, { overwrite: true }).compilerNode;
  });
  const program = project.getProgram().compilerObject;
  const problems = files.flatMap((file) => program.getSyntacticDiagnostics(file).slice(0, 1).map(asProblem));
  if (problems.length > 0) throw new SourceError(problems);

  const index = new TypeIndex(program.getTypeChecker(), files);
  const memberReader = new MemberReader(index.checker);
  const relationReader = new RelationReader(index);
  const declared = index.all().map((type) => ({ type, members: memberReader.membersOf(type) }));
  const relations = declared.flatMap(({ type, members }) => relationReader.relationsOf(type, members));
  const readers = [new MachineReader(index, relations), new SuccessorReader(index, relations)];
  return {
    files: files.map((file) => describeFile(file, index)),
    types: declared.map(({ type, members }) => describeType(type, members, index)),
    relations,
    machines: readers.flatMap((reader) => reader.machines()),
  };
}

function asProblem({ file, start, messageText }: ts.DiagnosticWithLocation): SourceProblem {
  const detail = ts.flattenDiagnosticMessageText(messageText, ' ');
  return { kind: 'syntax', file: fileOf(file), line: lineOf(file, start), detail };
}

function describeFile(file: ts.SourceFile, index: TypeIndex): SourceFile {
  const imports = file.statements
    .filter((statement) => ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement))
    .flatMap(({ moduleSpecifier }) => moduleSpecifier ?? [])
    .flatMap((specifier) => index.symbolAt(specifier)?.declarations ?? [])
    .filter(ts.isSourceFile);
  const names = new Set(findAll(file, ts.isIdentifier).map(({ text }) => text));
  return {
    path: fileOf(file),
    imports: imports.map(fileOf),
    names: [...names],
    borrowings: borrowingsIn(file, index),
    bodies: typeScriptBodies(file, index),
  };
}

function describeType(type: DeclaredType, members: readonly DeclaredMember[], index: TypeIndex): SourceType {
  const { id, name, kind, node } = type;
  return {
    id,
    name,
    kind,
    file: fileOf(node),
    line: lineOf(node),
    endLine: lineOf(node, node.end),
    typeParameters: typeParametersOf(type).map(textOf),
    members: members.map(({ member }) => member),
    literals: literalsOf(type, index),
    roles: rolesOf(node),
  };
}
