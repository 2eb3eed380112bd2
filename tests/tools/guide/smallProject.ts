import { scratchFolder } from '../scratchFolder.js';
import { handbookOf } from './handbookOf.js';

const FILES = {
  'src/patterns/state/State.ts': `/** @pattern State State */
export interface State<Name extends string> { readonly name: Name }`,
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
  'rapports/rapport.md': `# Lampes
## États
[Les états](../uml/states-light.puml) de \`Board.flash\`, [le guide](../docs/a%20b.md),
[les cas](cas.puml), [un secret](../.env.json), [ailleurs](../../outside.md) <script>alert(1)</script>`,
  'rapports/cas.puml': '@startuml\ntitle Les cas\n:Joueur: --> (Allumer)\n@enduml',
  'docs/a b.md': '# Guide\nIt is the guide.\n\n![A lamp](lamp.png)',
  'docs/lamp.png': 'picture',
  '.env.json': 'secret',
  'soutenance.md': `# Lamps
Some <b>lamps</b>.
## État
### The problem
It is \`Dark\`.
### The answer
Press <it>.

Code: \`BigBoard.flash\`
Test: won't blow
## Questions
### Why <b>?
See \`Board\`.`,
};

/** A game of lamps, which has two state machines and a pattern that no table knows. */
export async function smallProject() {
  const root = scratchFolder(FILES);
  return { root, handbook: await handbookOf(root, 'en') };
}
