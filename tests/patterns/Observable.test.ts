import { expect, test } from '@jest/globals';
import { Observable } from '../../src/patterns/observer/Observable.js';

class Bell extends Observable<string> {
  ring(sound: string) {
    this.notify(sound);
  }
}

function listeners() {
  const heard: string[] = [];
  const listener = (name: string) => ({ update: (sound: string) => heard.push(`${name} hears ${sound}`) });
  return { heard, first: listener('first'), second: listener('second') };
}

test('every observer is told, in the order in which they were attached', () => {
  const bell = new Bell();
  const { heard, first, second } = listeners();
  bell.attach(first);
  bell.attach(second);
  bell.ring('ding');
  expect(heard).toEqual(['first hears ding', 'second hears ding']);
});

test('an observer that is detached is told no more', () => {
  const bell = new Bell();
  const { heard, first, second } = listeners();
  bell.attach(first);
  bell.attach(second);
  bell.detach(first);
  bell.ring('dong');
  expect(heard).toEqual(['second hears dong']);
});

test('an observer that leaves while it is told keeps no other from being told', () => {
  const bell = new Bell();
  const { heard, second } = listeners();
  const leaver = {
    update: () => {
      bell.detach(leaver);
    },
  };
  bell.attach(leaver);
  bell.attach(second);
  bell.ring('ding');
  expect(heard).toEqual(['second hears ding']);
});
