import { createHash } from 'node:crypto';
import type { Language } from '../../../../src/view/core/Language.js';
import { printable } from '../../../../src/view/core/text/printable.js';
import { Html, markup } from '../../markdown/Html.js';
import type { Flag } from '../flagsOf.js';

/** What stands around every page. A page carries its own style and script, and may load and run nothing else. */
export class Frame {
  private readonly policy: string;

  public constructor(
    private readonly language: Language,
    private readonly style: string,
    private readonly script: string,
  ) {
    const hash = createHash('sha256').update(script).digest('base64');
    this.policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
  }

  public around(title: string, body: Html): string {
    return markup`<!doctype html>
<html lang="${this.language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="${this.policy}">
<title>${printable(title)}</title>
<style>${Html.trusted(this.style)}</style>
${body}
<script>${Html.trusted(this.script)}</script>
</html>
`.markup;
  }
}

export function flagList(flags: readonly Flag[]): Html {
  return markup`<p class="flags">${flags.map(({ tone, text }) => markup`<span class="${tone}">${text}</span> `)}</p>`;
}

export function bullets(sentences: readonly string[]): Html {
  return sentences.length === 0
    ? markup``
    : markup`<ul>${sentences.map((sentence) => markup`<li>${sentence}</li>`)}</ul>`;
}
