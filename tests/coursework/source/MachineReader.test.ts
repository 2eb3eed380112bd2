import { expect, test } from '@jest/globals';
import { readSources } from '../../../src/coursework/source/readSources.js';

const STATE = 'interface State<Name> { readonly name: Name }';

const { machines } = readSources({
  'ghost.ts': `${STATE}
    enum Mode { Chase = 'chase', Scared = 'scared', Eaten = 'eaten' }
    type Calm = Mode.Chase | Mode.Scared;
    abstract class GhostMode implements State<Mode> {
      abstract readonly name: Mode;
      tick(): Mode { return this.name; }
      energize(): Mode.Scared | Mode.Eaten { return Mode.Scared; }
    }
    class Chase extends GhostMode {
      readonly name: Mode = Mode.Chase;
      energize(): Mode.Scared { return Mode.Scared; }
    }
    class Scared extends GhostMode {
      readonly name: Mode = Mode.Scared;
      /** @guard Chase time is up */
      tick(): Calm { return Mode.Chase; }
    }
    class Eaten extends GhostMode {
      readonly name = Mode.Eaten;
      energize() { return Mode.Eaten as const; }
    }
    enum Door { Open, Shut }
    class Open implements State<Door> { name = Door.Open; push(): Door.Open | Door.Shut { return 0; } }
    class Shut implements State<Door> { name = Door.Shut; }
    enum Colour { Red }
    class NoState { name = Colour.Red; }`,
});

test('each enum that names states is a machine', () => {
  expect(machines.map(({ name }) => name)).toEqual(['Mode', 'Door']);
  expect(machines[0]?.states[1]).toEqual({ name: 'Scared', classes: ['ghost.ts#Scared'] });
});

test('successors are read from own and inherited methods, through aliases; staying is no transition', () => {
  expect(machines[0]?.transitions).toEqual([
    { from: 'Chase', to: 'Scared', trigger: 'energize', guard: null },
    { from: 'Scared', to: 'Chase', trigger: 'tick', guard: 'time is up' },
    { from: 'Scared', to: 'Eaten', trigger: 'energize', guard: null },
  ]);
});

test('a union that happens to list every state still declares them', () => {
  expect(machines[1]?.transitions).toEqual([{ from: 'Open', to: 'Shut', trigger: 'push', guard: null }]);
});

test('a guard that names no declared successor is reported', () => {
  const source = `${STATE} enum Door { Open, Shut }
    class Open implements State<Door> {
      name = Door.Open;
      /** @guard Shut it is cold */
      push(): Door.Open { return 0; }
    }`;
  expect(() => readSources({ 'door.ts': source })).toThrow('door.ts:4: stray-guard: Shut');
});
