// Two small projects that owe nothing to the kit.

export const TYPESCRIPT = {
  'package.json': '{}',
  'src/model/Door.ts': `import { type DoorState, Shut } from './DoorState.js';
/** @pattern State Context */
export class Door {
  private state: DoorState = new Shut();
  private readonly neighbours: Door[] = [];
  private readonly past: DoorState[] = [];
  public push(): void {
    this.state = this.state.push();
  }
  public knock(): void {}
}`,
  'src/model/DoorState.ts': `/** @pattern State State */
export interface DoorState { push(): DoorState }
/** @pattern State ConcreteState */
export class Shut implements DoorState {
  public push(): Open { return new Open(); }
}
/** @pattern State ConcreteState */
export class Open implements DoorState {
  public push(): Shut { return new Shut(); }
}`,
};

export const JAVA = {
  'src/dice/Cup.java': `package dice;
/**
 * @pattern Strategy Context
 * Throws as it is told.
 */
public class Cup {
  private Throw style;
  public int roll() {
    return style.pips();
  }
}`,
  'src/dice/Throw.java': `package dice;
/** @pattern Strategy Strategy */
public interface Throw { int pips(); }`,
  'src/dice/Loaded.java': `package dice;
/** @pattern Strategy ConcreteStrategy */
public class Loaded implements Throw { public int pips() { return 6; } }`,
  'src/dice/Unlucky.java': `package dice;
/** @pattern Strategy ConcreteStrategy */
public class Unlucky implements Throw { public int pips() { return 1; } }`,
  'test/CupTest.java': `class CupTest {
  @Test
  void aLoadedDieGivesSix() {
    assertEquals(6, new Loaded().pips());
  }
}`,
};

export const JAVA_NOTES = `# Les dés

Un jeu de hasard.

## Stratégie

- Code : \`Cup.roll\`
- Test : aLoadedDieGivesSix

### Le problème

On triche avec \`Loaded\`.

## Questions

### Pourquoi tricher ?

Pour les tests.
`;
