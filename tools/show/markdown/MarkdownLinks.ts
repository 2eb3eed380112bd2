/** What becomes of the files that a page names. A `path` is as the page wrote it, decoded, without its `#anchor`. */
export interface MarkdownLinks {
  /** The address of a linked file or image. With `null`, the link's words stay, as plain text. */
  address(path: string): string | null;

  /**
   * The SVG of those linked PlantUML files and `.svg` images that are to stand in the page, by path.
   * It is asked once for a page, since PlantUML is slow to start. What it returns is not escaped.
   */
  pictures(paths: readonly string[]): Promise<ReadonlyMap<string, string>>;

  /** Where a word in backticks leads, such as the name of a class. */
  definition?(code: string): string | null;
}
