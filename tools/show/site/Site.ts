import type { Language } from '../../../src/view/core/Language.js';
import type { Handbook } from '../../find/Handbook.js';
import type { SourceModel } from '../../read/code/SourceModel.js';
import type { Diagram } from '../uml/Diagram.js';
import type { Demo } from './Demo.js';
import type { Listings } from './parts/Listings.js';
import type { Pictures } from './Pictures.js';
import type { Plate } from './Plate.js';

/** Texts, and the bytes of pictures, by their addresses. */
export type SiteFiles = ReadonlyMap<string, string | Uint8Array>;

/** All that the pages are made from. */
export type Site = Handbook &
  Readonly<{
    demo: Demo;
    language: Language;
    /** The model from which the diagrams are drawn: its paths start at the packages. */
    drawnModel: SourceModel;
    plates: ReadonlyMap<Diagram, Plate>;
    diagrams: readonly Diagram[];
    listings: Listings;
    pictures: Pictures;
    /** The diagrams, and the files of the project, that some page links to. Each gets a page in its turn. */
    linked: Set<Plate | string>;
  }>;
