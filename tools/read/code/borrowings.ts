import { ts } from 'ts-morph';
import type { Borrowings } from './SourceModel.js';
import { findAll } from './syntax.js';
import type { TypeIndex } from './TypeIndex.js';

/** Only the language's own library is read. */
const OF_THE_PLATFORM =
  /^((HTML|SVG|Canvas|Audio|Abort|URL|DOM)\w*|(Keyboard|Mouse|Pointer|Touch|Custom)?Event(Target)?|Document|Window|Storage|Worker|WebSocket|Buffer|Console)$/;

/** A name that is imported from a package, or that no file declares: the language's, the browser's or Node's. */
export function borrowingsIn(file: ts.SourceFile, index: TypeIndex): Borrowings {
  const isBorrowed = (name: ts.Identifier): boolean => {
    const [declaration] = index.checker.getSymbolAtLocation(name)?.declarations ?? [];
    const from = ts.findAncestor(declaration, ts.isImportDeclaration)?.moduleSpecifier.getText();
    if (from !== undefined) return !/^.([./~#]|@\/)/.test(from);
    // An alias that only abbreviates has no box of its own, and may be given one.
    return (
      declaration !== undefined &&
      (declaration.getSourceFile() !== file || ts.isTypeAliasDeclaration(declaration))
    );
  };
  const capitalised = findAll(file, ts.isIdentifier).filter(({ text }) => /^\p{Lu}/u.test(text));
  const firstUses = new Map(capitalised.reverse().map((name) => [name.text, name]));
  const isGlobal = (name: ts.Identifier): boolean => OF_THE_PLATFORM.test(name.text);
  const names = [...firstUses.values()].filter((name) => isGlobal(name) || isBorrowed(name));
  return { sure: names.map(({ text }) => text), possible: [] };
}
