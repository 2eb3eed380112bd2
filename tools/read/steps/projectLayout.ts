// Where the project keeps what belongs to a game. Paths start at the project's root.
const MAIN_GAME = 'pookemon';
const MAIN_REPORT = 'rapports/rapport.md';

export const IMAGE_FOLDER = 'docs/images';

export function reportPathOf(game: string): string {
  return game === MAIN_GAME ? MAIN_REPORT : `rapports/${game}.md`;
}

/** The picture of the diagram `chess/overview` is `chess-overview.svg`, in the folder of images. */
export function imageNameOf(diagram: string): string {
  return `${diagram.replace('/', '-')}.svg`;
}
