import type { Project } from '../../../read/project/Project.js';
import { javaSteps } from './javaSteps.js';
import { npmSteps } from './npmSteps.js';

const OPENING = `#!/usr/bin/env bash
# Compile le programme à partir de ses sources, puis le lance avec les arguments donnés au script.

# À la moindre erreur, le script s'arrête.
set -euo pipefail

# Les sources sont à côté du script, d'où qu'on l'appelle.
cd -- "$(dirname -- "\${BASH_SOURCE[0]}")"`;

/**
 * The script of the archive, or `null` if nothing tells where the program starts. The teacher reads it before running
 * it, so it is commented, in French.
 */
export async function launchScript(project: Project): Promise<string | null> {
  const { sources } = await project.sources();
  const java = sources.filter((path) => path.endsWith('.java'));
  const isJava = java.length > sources.length / 2;
  const steps = isJava ? await javaSteps(project, java) : await npmSteps(project, sources);
  return steps === null ? null : `${[OPENING, ...steps].join('\n\n')}\n`;
}
