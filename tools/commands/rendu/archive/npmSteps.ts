import * as v from 'valibot';
import type { Project } from '../../../read/project/Project.js';
import { bashWord, requiring } from './bash.js';

const MANIFEST = v.object({
  scripts: v.optional(v.object({ start: v.optional(v.string()), build: v.optional(v.string()) }), {}),
  engines: v.optional(v.object({ node: v.optional(v.string()) }), {}),
});
type Manifest = v.InferOutput<typeof MANIFEST>;

const ENTRY = /(^|\/)(main|index|app)\.[cm]?ts$/i;

const INSTALL = `# Installer les bibliothèques, la première fois. Il faut alors un accès au réseau.
[ -d node_modules ] || npm install --no-audit --no-fund >&2`;

const BUILD = `# Compiler avec le script « build » de package.json.
npm run --silent build >&2`;

const START = `# Lancer le script « start » de package.json.
npm start --silent -- "$@"`;

/** The paragraphs of the launch script of a TypeScript project. */
export async function npmSteps(project: Project, sources: readonly string[]): Promise<string[] | null> {
  const manifest = await manifestOf(project);
  const setUp = [nodeCheck(manifest?.engines.node ?? ''), ...(manifest === null ? [] : [INSTALL])];
  if (manifest?.scripts.start !== undefined)
    return [...setUp, ...(manifest.scripts.build === undefined ? [] : [BUILD]), START];

  const [entry] = sources
    .filter((path) => ENTRY.test(path))
    .sort((left, right) => left.length - right.length);
  if (entry === undefined) return null;
  const run = `# Le projet n'a pas de script « start » : tsx, que npx télécharge au besoin, compile et lance son point d'entrée.
npx --yes tsx@4 ${bashWord(`./${entry}`)} "$@"`;
  return [...setUp, run];
}

/** `null` if there is none, or if it is not what npm reads. */
async function manifestOf({ files }: Project): Promise<Manifest | null> {
  const texts = await files.skim(['package.json']);
  const { success, output } = v.safeParse(
    v.pipe(v.string(), v.parseJson(), MANIFEST),
    texts.get('package.json'),
  );
  return success ? output : null;
}

function nodeCheck(range: string): string {
  const [, major, minor = '0'] = /^>= ?(\d+)(?:\.(\d+))?[\d.]*$/.exec(range) ?? [];
  if (major === undefined)
    return `# Vérifier que Node.js est installé.\n${requiring('npm', 'Node.js : https://nodejs.org')}`;
  return `# Vérifier que Node.js est installé, et assez récent.
assez_recent='var v = process.versions.node.split("."); process.exit(v[0] * 1000 + +v[1] >= ${Number(major) * 1000 + Number(minor)} ? 0 : 1)'
if ! node -e "$assez_recent" 2>/dev/null; then
  echo "Il faut Node.js ${major}.${minor} ou plus récent : https://nodejs.org" >&2
  exit 1
fi`;
}
