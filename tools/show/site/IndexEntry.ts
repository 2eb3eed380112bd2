/** A type or a file that the search can find. Its address starts at the site's root. */
export type IndexEntry = Readonly<{ name: string; folder: string; address: string }>;
