import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { SCRIPT_PATH } from './pageHtml.js';
import {
  LOAD_PATH,
  SAVES_PATH,
  TOKEN_HEADER,
  UNSAVED_PATH,
} from '../../../../src/storage/core/realtime/pageProtocol.js';
import type { Site } from './Site.js';

const LOOPBACK = '127.0.0.1';

/** As much as a save may hold. */
export const MAX_BODY_BYTES = 16 * 1024 * 1024;

const HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; frame-ancestors 'none'",
};

type Reply = Readonly<{ status: number; type: string; body: string }>;

const refusal = (status: number, body: string): Reply => ({ status, type: 'text/plain', body });
const json = (data: object | null, status = 200): Reply => ({
  status,
  type: 'application/json',
  body: JSON.stringify(data),
});

/**
 * Serves one page to this machine alone. No address names a file, so no other file can be asked for.
 * Other sites that the user has open can send it requests too: the guards are against those.
 */
export class PageServer {
  /** Only the page knows it, because no other site can read the page. */
  private readonly token: string = randomUUID();
  private readonly server: Server;
  private hosts: readonly string[] = [];

  public constructor(private readonly site: Site) {
    this.server = createServer((request, response) => {
      void this.answer(request)
        .catch(() => refusal(500, 'The request could not be served'))
        .then(({ status, type, body }) => {
          response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
        });
    });
  }

  /** Returns the page's address. Port 0 is any free one. */
  public async listen(port: number): Promise<string> {
    await once(this.server.listen(port, LOOPBACK), 'listening');
    const bound = this.server.address();
    const found = typeof bound === 'object' && bound !== null ? bound.port : port;
    this.hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${found}`).host);
    return `http://${LOOPBACK}:${found}/`;
  }

  public async close(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  private async answer(request: IncomingMessage): Promise<Reply> {
    // A site that points its own name at this machine still sends that name.
    if (!this.hosts.includes(request.headers.host ?? '')) return refusal(403, 'Wrong host');
    const [path = '', query] = (request.url ?? '').split('?');
    if ([SAVES_PATH, LOAD_PATH, UNSAVED_PATH].includes(path))
      return this.answerAboutSaves(request, path, new URLSearchParams(query));
    if (request.method !== 'GET') return refusal(405, 'Wrong method');
    if (path === '/') return { status: 200, type: 'text/html', body: this.site.html(this.token) };
    if (path === SCRIPT_PATH) return { status: 200, type: 'text/javascript', body: this.site.script };
    return refusal(404, 'Not found');
  }

  private async answerAboutSaves(
    request: IncomingMessage,
    path: string,
    query: URLSearchParams,
  ): Promise<Reply> {
    const { method, headers } = request;
    if (headers[TOKEN_HEADER] !== this.token) return refusal(403, 'Wrong token');
    // A browser names the origin of every POST, and of every request to another site.
    const isOwnOrigin =
      headers.origin === undefined ? method === 'GET' : headers.origin === `http://${headers.host ?? ''}`;
    if (!isOwnOrigin) return refusal(403, 'Wrong origin');
    if (method === 'GET') return json(await this.lookUp(path, query));
    if (method !== 'POST' || path !== SAVES_PATH) return refusal(405, 'Wrong method');
    // Node reads no more of a body than its declared length.
    if (headers['content-length'] === undefined) return refusal(411, 'No length');
    if (Number(headers['content-length']) > MAX_BODY_BYTES) return refusal(413, 'Too large');
    const answer = this.site.save(await text(request));
    return json(answer, answer !== null && 'problem' in answer ? 422 : 200);
  }

  private lookUp(path: string, query: URLSearchParams): Promise<object> {
    const match = Number(query.get('match'));
    if (path === LOAD_PATH) return this.site.load(match);
    if (path === UNSAVED_PATH) return this.site.expectSave(match, Number(query.get('revision')));
    return this.site.list();
  }
}
