/** A type that the search can find. Its address starts at the site's root. */
export type IndexEntry = Readonly<{ name: string; folder: string; game: string | null; address: string }>;
