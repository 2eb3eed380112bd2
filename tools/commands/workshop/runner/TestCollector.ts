import { expect } from 'expect';
import { bind } from 'jest-each';
import { fn } from 'jest-mock';

export type Test = Readonly<{ title: string; body: () => unknown }>;

type Declare = (title: string, body: () => unknown) => void;

/** Stands for `@jest/globals` while a file of the course's tests loads, and keeps the tests that it declares. */
export class TestCollector {
  private tests: Test[] = [];
  private readonly titles: string[] = [];

  public constructor() {
    const test = withEach((title, body) =>
      this.tests.push({ title: [...this.titles, title].join(' '), body }),
    );
    const describe = withEach((title, body) => {
      this.titles.push(title);
      body();
      this.titles.pop();
    });
    const mute = withEach(() => undefined);
    const shared = { expect, jest: { fn } };
    Object.assign(globalThis, {
      courseJest: { ...shared, test, describe },
      muteJest: { ...shared, test: mute, it: mute, describe: mute, beforeEach: mute, afterEach: mute },
    });
  }

  public async collect(load: () => Promise<unknown>): Promise<Test[]> {
    this.tests = [];
    this.titles.length = 0;
    await load();
    return this.tests;
  }
}

function withEach(declare: Declare): Declare {
  const each = bind((title, body) => {
    declare(title, () => Reflect.apply(body, undefined, []));
  }, false);
  return Object.assign(declare, { each, skip: () => undefined, only: declare, todo: () => undefined });
}
