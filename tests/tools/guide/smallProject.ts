import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chaptersOf } from '../../../tools/find/patterns/Chapter.js';
import { ProjectCode } from '../../../tools/find/patterns/ProjectCode.js';
import type { GameGuide } from '../../../tools/guide/GameGuide.js';
import type { Handbook } from '../../../tools/find/Handbook.js';
import { ProjectFiles } from '../../../tools/read/project/ProjectFiles.js';
import { readFolder } from '../../../tools/read/project/readFolder.js';
import { projectDiagrams } from '../../../tools/show/uml/listDiagrams.js';
import { Scope } from '../../../tools/find/Scope.js';
import { scratchFolder } from '../scratchFolder.js';

const FILES = {
  'src/patterns/state/State.ts': `/** @pattern State State */
export interface State<Name extends string> { readonly name: Name }`,
  'src/model/chess/Board.ts': 'export class Board {}',
  'src/model/lamps/Board.ts': `/**
 * @pattern Visitor Host
 * Holds <b>lamps</b>.
 */
export class Board {
  /** Tells all. */
  public flash(): void {
    notify({ kind: 'flashed' });
  }
}
export class BigBoard extends Board {}`,
  'src/model/lamps/Lamp.ts': `import type { State } from '../../patterns/state/State.js';
export enum Light { Off = 'off', On = 'on' }
/** @pattern State ConcreteState */
export class Dark implements State<Light> {
  public readonly name: Light = Light.Off;
  public press(): Light.On {
    return Light.On;
  }
  public play(): Light.On {
    return Light.On;
  }
}
/** @pattern State ConcreteState */
export class Bright implements State<Light> {
  public readonly name: Light = Light.On;
}
export enum Fuse { Whole = 'whole', Blown = 'blown' }
export class Whole implements State<Fuse> {
  public readonly name: Fuse = Fuse.Whole;
  public surge(): Fuse.Blown {
    return Fuse.Blown;
  }
}
export class Blown implements State<Fuse> {
  public readonly name: Fuse = Fuse.Blown;
}`,
  'tests/lamps.test.ts': `describe('a lamp', () => {
  test('lights up, twice', () => {});

  test.each([1])(
    'won\\'t blow',
    () => {
      expect(1).toBe(1);
    },
  );
});`,
  'rapports/lamps.md': `# Lampes
## États
[Les états](../uml/lamps/states-light.puml) de \`Board.flash\`, [le guide](../docs/a%20b.md),
[les cas](cas.puml), [un secret](../.env.json), [ailleurs](../../outside.md) <script>alert(1)</script>`,
  'rapports/cas.puml': '@startuml\ntitle Les cas\n:Joueur: --> (Allumer)\n@enduml',
  'docs/a b.md': '# Guide\n![A lamp](lamp.png)',
  'docs/lamp.png': 'picture',
  '.env.json': 'secret',
  'dist/pages/soutenance.js': '',
};

const prose = { problem: 'It is `Dark`.', answer: 'Press <it>.', cost: 'A bulb.' };
const question = { question: 'Why <b>?', answer: 'See `Board`.' };
const guide: GameGuide = {
  name: 'lamps',
  patterns: {
    State: {
      prose: { fr: prose, en: prose },
      excerpt: 'BigBoard.flash',
      test: "won't blow",
    },
  },
  questions: [{ fr: question, en: question }],
};

/** A project with a game of lamps, which has two state machines and a pattern that no table knows. */
export async function smallProject() {
  const files = new ProjectFiles(scratchFolder(FILES));
  const { model } = await readFolder(join(files.root, 'src'), (file) => readFileSync(file, 'utf8'));
  const code = new ProjectCode(Scope.ofGame(model, { name: 'lamps' }));
  const chapters = chaptersOf(guide, code, files);
  const game = { name: 'lamps', guide, code, chapters, report: 'rapports/lamps.md' };
  const diagrams = projectDiagrams(model, [{ name: 'lamps' }]);
  const handbook: Handbook = { files, model, diagrams, games: [game] };
  return { handbook, game };
}
