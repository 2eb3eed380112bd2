import type { Language } from '../../view/core/Language.js';
import type { Handbook, Volume } from '../guide/Handbook.js';
import type { Exhibit } from './Exhibit.js';
import type { Listings } from './parts/Listings.js';

/** A game's part of the site. */
export type Wing = Volume & Exhibit;

/** All that the pages are made from. */
export type Site = Readonly<{
  handbook: Handbook;
  wings: readonly Wing[];
  language: Language;
  listings: Listings;

  /** The SVG of each diagram that was drawn, by its name. */
  pictures: ReadonlyMap<string, string>;

  /** The files of the project that some page links to. Each gets a page in its turn. */
  linked: Set<string>;
}>;
