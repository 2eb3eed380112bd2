// Lets Node itself load the tests and the source, which are TypeScript, as Jest's sandbox would.
import { transformSync } from '@swc/core';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { SWC_OPTIONS } from '../jest.sandbox.config.js';

const ROOT = new URL('..', import.meta.url);
const TESTS = new URL('tests/', ROOT).href;
const JEST_GLOBALS =
  'export const { afterAll, afterEach, beforeAll, beforeEach, describe, expect, jest, test } = globalThis;';

/** @type {(specifier: string, parent: URL) => URL | null} */
function sourceOf(specifier, parent) {
  if (specifier === 'pookemon') return new URL('index.ts', ROOT);
  if (/^pookemon\/\w+$/.test(specifier)) return new URL(`src/app/${specifier.split('/')[1]}/api.ts`, ROOT);
  if (!specifier.startsWith('.') || !parent.pathname.endsWith('.ts')) return null;
  return new URL(specifier.replace(/\.js$/, '.ts'), parent);
}

/** @type {import('node:module').ResolveHook} */
export function resolve(specifier, context, next) {
  if (specifier === '@jest/globals') return next(`data:text/javascript,${JEST_GLOBALS}`, context);
  const parent = new URL(context.parentURL ?? ROOT);
  const source = sourceOf(specifier, parent);
  if (!source) return next(specifier, context);
  // A helper may call `beforeEach`, so each test file has its own copy: the runner tells them apart by a query.
  if (source.href.startsWith(TESTS)) source.search = parent.search;
  return { url: source.href, shortCircuit: true };
}

/** @type {import('node:module').LoadHook} */
export function load(url, context, next) {
  if (!new URL(url).pathname.endsWith('.ts')) return next(url, context);
  const filename = fileURLToPath(url);
  const options = { ...SWC_OPTIONS, filename, sourceMaps: /** @type {const} */ ('inline') };
  const { code } = transformSync(readFileSync(filename, 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
