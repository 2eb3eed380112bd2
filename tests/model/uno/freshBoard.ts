// The constructors of the singletons are protected, so each test gets its own table through subclasses.
import { Board } from '../../../src/model/uno/table/Board.js';
import { DiscardPile } from '../../../src/model/uno/table/DiscardPile.js';
import { DrawPile } from '../../../src/model/uno/table/DrawPile.js';

class TestDrawPile extends DrawPile {
  static create() {
    return new TestDrawPile();
  }
}

class TestDiscardPile extends DiscardPile {
  static create() {
    return new TestDiscardPile();
  }
}

class TestBoard extends Board {
  static create() {
    return new TestBoard(TestDrawPile.create(), TestDiscardPile.create());
  }
}

export function freshBoard(): Board {
  return TestBoard.create();
}
