type Manifest = Readonly<{ scripts?: Readonly<Record<string, string>> }>;

/** A package.json without the npm scripts that are of no use any more. */
export function withoutScripts(text: string, isGone: (command: string) => boolean): string {
  const manifest = parsed(text);
  const all = Object.entries(manifest?.scripts ?? {});
  const kept = all.filter(([name, command]) => !isGone(`npm run ${name}`) && !isGone(command));
  if (kept.length === all.length) return text;
  return `${JSON.stringify({ ...manifest, scripts: Object.fromEntries(kept) }, null, 2)}\n`;
}

/** A broken file is left as it is: npm will say what is wrong with it. */
function parsed(text: string): Manifest | null {
  const parse: (text: string) => Manifest | null = JSON.parse;
  try {
    return parse(text);
  } catch {
    return null;
  }
}
