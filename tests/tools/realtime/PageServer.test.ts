import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { pageHtml } from '../../../tools/commands/games/realtime/pageHtml.js';
import { TOKEN_HEADER } from '../../../src/storage/core/realtime/pageProtocol.js';
import { MAX_BODY_BYTES, PageServer } from '../../../tools/commands/games/realtime/PageServer.js';

let server: PageServer;
let address: URL;
let saved: string[];
let own: Record<string, string>;

/** Every request goes to the server that the test started, whatever its headers claim. */
function ask(method: string, path: string, headers: Record<string, string> = {}, body?: string) {
  return new Promise<{ status?: number; body: string }>((resolve, reject) => {
    const options = { host: address.hostname, port: address.port, method, path, headers, agent: false };
    const sent = request(options, (response) => {
      void text(response).then((body) => {
        resolve({ status: response.statusCode, body });
      });
    });
    sent.on('error', reject).end(body);
  });
}

beforeEach(async () => {
  saved = [];
  server = new PageServer({
    html: (token) => token,
    script: 'play()',
    list: () => Promise.resolve([{ match: 1 }]),
    load: (match) => Promise.resolve({ match }),
    expectSave: (match, revision) => Promise.resolve({ isWanted: match < revision }),
    save: (body) => ({ kind: 'saved', path: String(saved.push(body)) }),
  });
  address = new URL(await server.listen(0));
  own = { [TOKEN_HEADER]: (await ask('GET', '/')).body, origin: address.origin };
});
afterEach(() => server.close());

test('the page is on the loopback address, and can load its script, save and list', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  expect(await ask('GET', '/game.js')).toEqual({ status: 200, body: 'play()' });
  expect(await ask('POST', '/saves', own, 'é')).toEqual({ status: 200, body: '{"kind":"saved","path":"1"}' });
  expect(await ask('GET', '/saves', own)).toEqual({ status: 200, body: '[{"match":1}]' });
  expect(saved).toEqual(['é']);
});

test.each(['/package.json', '/../package.json', '/%2e%2e/package.json', '/dist/pookemon.js', '//'])(
  'no other file is given out: %s',
  async (path) => {
    expect((await ask('GET', path)).status).toBe(404);
  },
);

test.each([
  ['a wrong token', { [TOKEN_HEADER]: 'guess' }, 403],
  ['another origin', { origin: 'http://other.invalid' }, 403],
  ['another host', { host: 'other.invalid', origin: 'http://other.invalid' }, 403],
  ['too large a body', { 'content-length': String(MAX_BODY_BYTES + 1) }, 413],
  ['a body of unknown length', { 'transfer-encoding': 'chunked' }, 411],
])('a save with %s is refused', async (_, headers, status) => {
  expect((await ask('POST', '/saves', { ...own, ...headers }, '{}')).status).toBe(status);
  expect(saved).toEqual([]);
});

test('the token is not given under another host name, nor the saves without the token', async () => {
  expect(await ask('GET', '/', { host: 'other.invalid' })).toEqual({ status: 403, body: 'Wrong host' });
  expect(await ask('GET', '/saves')).toEqual({ status: 403, body: 'Wrong token' });
});

test.each([
  ['/saves/load?match=7', '{"match":7}'],
  ['/saves/unsaved?match=7&revision=8', '{"isWanted":true}'],
])('%s answers the page, and nobody without the token', async (path, body) => {
  expect(await ask('GET', path, own)).toEqual({ status: 200, body });
  expect(await ask('GET', path)).toEqual({ status: 403, body: 'Wrong token' });
});

test('what a save holds stays text in the page', () => {
  const start = { origin: 'new', setup: { seed: 1, seats: 1, rules: [], settings: {} } } as const;
  const html = pageHtml('Game', 'en', {
    match: 1,
    start,
    usual: start.setup,
    player: '</script><b>',
    token: 't',
  });
  expect(html).not.toContain('<b>');
  expect(JSON.parse(/json">(.*)<\/script>/.exec(html)?.[1] ?? '')).toMatchObject({ player: '</script><b>' });
});
