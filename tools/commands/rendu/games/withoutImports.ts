import { Project, SyntaxKind } from 'ts-morph';

/** A module without what it took from files that are gone: its imports, its exports, and their places in lists. */
export function withoutImports(code: string, isGone: (specifier: string) => boolean): string {
  const file = new Project({ useInMemoryFileSystem: true }).createSourceFile('module.ts', code);
  const imports = file.getImportDeclarations().filter((line) => isGone(line.getModuleSpecifierValue()));
  const exports = file.getExportDeclarations().filter((line) => isGone(line.getModuleSpecifierValue() ?? ''));
  const names = imports
    .flatMap((line) => line.getNamedImports())
    .map((name) => name.getAliasNode()?.getText() ?? name.getName());

  for (const list of file.getDescendantsOfKind(SyntaxKind.ArrayLiteralExpression).reverse()) {
    const items = list.getElements().map((item) => item.getText());
    const kept = items.filter((item) => !names.includes(item));
    if (kept.length < items.length) list.replaceWithText(`[${kept.join(', ')}]`);
  }
  for (const line of [...imports, ...exports]) line.remove();
  return file.getFullText();
}
