import { posix } from 'node:path';
import type { GeneratedFiles } from '../../../tools/commands/files/GeneratedFolder.js';

/** The links of a site that lead to no file or anchor of its own. A step's number is the script's business. */
export function deadLinks(site: GeneratedFiles) {
  return [...site].flatMap(([page, content]) => {
    const links = page.endsWith('.html') ? [...String(content).matchAll(/ (?:href|src)="([^"]*)"/g)] : [];
    return links.flatMap(([, link = '']) => {
      const [path = '', anchor = ''] = link.split('#').map(decodeURIComponent);
      const target = site.get(path === '' ? page : posix.join(posix.dirname(page), path));
      const isThere =
        target !== undefined && (/^\d*$/.test(anchor) || String(target).includes(`id="${anchor}"`));
      return isThere || /^https?:/.test(link) ? [] : [`${page}: ${link}`];
    });
  });
}
