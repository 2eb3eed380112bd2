// pookemon play ./examples/nim
import { endWith, misread, type OwnGame, Random } from 'pookemon';
import { NimExpert } from './NimExpert.js';
import { NimGame } from './NimGame.js';
import type { NimTypes } from './NimTypes.js';
import { NimView, ROW_NAMES } from './NimView.js';

const LONGEST_ROW = 7;

const nim: OwnGame<NimTypes> = {
  name: 'nim',
  seats: { min: 2, max: 2 },
  strategies: { expert: new NimExpert() },
  view: (language) => new NimView(language),

  create({ seed, scenario }, machinery) {
    const random = Random.fromSeed(seed);
    const rows = ROW_NAMES.map(() => random.between(1, LONGEST_ROW));
    return new NimGame(
      scenario ?? { rows, turn: 1, firstSeat: random.between(0, 1) },
      machinery.createSubject(),
    );
  },

  reader: {
    read(words) {
      const row = words.choose(ROW_NAMES);
      if (typeof row !== 'number') return misread(row);
      const index = words.isEmpty() ? 0 : words.choose(['1', '2', '3', '4', '5', '6', '7']);
      return typeof index === 'number' ? endWith([{ row, count: index + 1 }], words) : misread(index);
    },
  },

  format(is) {
    const rows = is.list(is.integer(0, LONGEST_ROW), ROW_NAMES.length, ROW_NAMES.length);
    const position = is.object({ rows, turn: is.integer(1, 1000), firstSeat: is.integer(0, 1) });
    const move = is.object({ row: is.integer(0, ROW_NAMES.length - 1), count: is.integer(1, LONGEST_ROW) });
    return { settings: {}, move, snapshot: position, scenario: position, seatCount: () => 2 };
  },
};

export default nim;
