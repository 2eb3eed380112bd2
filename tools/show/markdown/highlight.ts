import highlighter from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import java from 'highlight.js/lib/languages/java';
import json from 'highlight.js/lib/languages/json';
import typescript from 'highlight.js/lib/languages/typescript';
import { Html } from './Html.js';

for (const [name, grammar] of Object.entries({ bash, java, json, typescript }))
  highlighter.registerLanguage(name, grammar);

/** Code with its words in `hljs-…` spans. In a language that is not known, it is plain text. */
export function highlight(code: string, language: string): Html {
  if (highlighter.getLanguage(language) === undefined) return Html.of(code);
  return Html.trusted(highlighter.highlight(code, { language, ignoreIllegals: true }).value);
}
