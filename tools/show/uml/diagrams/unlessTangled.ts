/** With more arrows between folders, none can be followed, and Graphviz takes minutes to route them. */
const MOST_ARROWS = 150;

/** These arrows, or else a caption that says how many are left out. */
export function unlessTangled(arrows: readonly string[]): readonly string[] {
  if (arrows.length <= MOST_ARROWS) return arrows;
  return [
    `caption Les ${arrows.length} flèches entre ces dossiers sont trop nombreuses pour être dessinées.`,
  ];
}
