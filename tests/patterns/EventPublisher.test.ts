import { expect, test } from '@jest/globals';
import { EventPublisher } from '../../src/patterns/observer/EventPublisher.js';

test('each observer is told the events that follow its arrival, in the order of arrival', () => {
  const told: string[] = [];
  const publisher = new EventPublisher<string>();
  publisher.notify('unheard');
  publisher.attach({ update: (event) => told.push(`first: ${event}`) });
  publisher.notify('a');
  publisher.attach({ update: (event) => told.push(`second: ${event}`) });
  publisher.notify('b');
  expect(told).toEqual(['first: a', 'first: b', 'second: b']);
});
