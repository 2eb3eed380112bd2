// Projects as students write them, which is not as the kit's own are written.
import { expect, test } from '@jest/globals';
import { NO_DEMO } from '../../../tools/show/site/Demo.js';
import { Pictures } from '../../../tools/show/site/Pictures.js';
import { SiteBuilder } from '../../../tools/show/site/SiteBuilder.js';
import { handbookOf } from '../guide/handbookOf.js';
import { scratchFolder } from '../scratchFolder.js';

async function siteOf(files: Record<string, string>) {
  const handbook = await handbookOf(scratchFolder(files));
  const renderEach = (due: readonly object[]) => Promise.resolve(due.map(() => ({ svg: '<svg></svg>' })));
  const site = await SiteBuilder.build(handbook, NO_DEMO, 'fr', new Pictures({ renderEach }, () => null));
  return { handbook, page: (address: string) => String(site.get(address)) };
}

test('a class or a method whose name has an accent is found, and linked to', async () => {
  const { handbook, page } = await siteOf({
    'src/Pokémon.java': 'class Pokémon {\n  void évoluer() {}\n}',
    'src/Évoli.java': 'class Évoli extends Pokémon {}',
    'soutenance.md': '# Jeu\n## State\nCode : `Évoli.évoluer()`',
  });
  expect(handbook.chapters[0]?.excerpt).toMatchObject({ name: 'Pokémon.évoluer', line: 2 });
  expect(page('files/src/Évoli.java.html')).toContain('<a href="Pok%C3%A9mon.java.html#L1">');
});

test('a file whose accent is saved apart from its letter has its text', async () => {
  const { page } = await siteOf({ 'src/Are\u0300ne.ts': 'export class Arène {\n  public places = 42;\n}' });
  expect(page('files/src/Arène.ts.html')).toContain('>42<');
});

test('code that is indented with tabs keeps its shape', async () => {
  const { page } = await siteOf({ 'src/Deck.java': 'class Deck {\n\tvoid draw() {\n\t\tdraw();\n\t}\n}' });
  expect(page('files/src/Deck.java.html')).toContain('<code style="--indent: 8">draw();</code>');
});

test.each(['puml', 'plantuml', 'wsd'])('a diagram in a .%s file is drawn', async (extension) => {
  const { page } = await siteOf({
    'src/Deck.java': 'class Deck {}',
    [`uml/semaine1.${extension}`]: '@startuml\nclass Deck\n@enduml',
    'rapports/semaine1.md': `# Rapport\n[Les classes](../uml/semaine1.${extension})`,
  });
  expect(page('architecture.html')).toContain(`href="uml/drawn/uml/semaine1.${extension}.html"`);
  expect(page('files/rapports/semaine1.md.html')).toContain('<figure class="diagram">');
});
