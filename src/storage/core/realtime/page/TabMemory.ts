import type { GameTypes } from '../../../../model/core/GameTypes.js';
import { newMatchNumber, type Ticket, UNPLAYED } from '../pageProtocol.js';

/** A match, and how much of it this tab has played. */
export type Bookmark<G extends GameTypes> = Ticket<G> & Readonly<{ revision: number }>;

/**
 * The match that this tab shows, kept in the tab itself. A reload cannot ask the server: the new page is
 * served before the old one has sent its last save, and the server's latest match may be another tab's.
 */
export class TabMemory<G extends GameTypes> {
  private readonly key: string;

  /** Another token means that another command has taken the same address. */
  public constructor(token: string | null) {
    this.key = `pookemon ${location.pathname} ${token ?? ''}`;
    window.addEventListener('pagehide', () => this.entry('has left', 'yes'));
    window.addEventListener('pageshow', () => this.entry('has left', ''));
  }

  public keep(bookmark: Bookmark<G>): void {
    this.entry('bookmark', JSON.stringify(bookmark));
  }

  /** Only a page that has left hands its number on: the duplicate of a living tab is a match of its own, as yet unplayed. */
  public recall(): Bookmark<G> | null {
    const text = this.entry('bookmark');
    if (!text) return null;
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Only this class writes there.
    const bookmark = JSON.parse(text) as Bookmark<G>;
    return this.entry('has left') ? bookmark : { ...bookmark, match: newMatchNumber(), revision: UNPLAYED };
  }

  /** In a sandboxed frame, or if the storage is full, nothing is remembered: not even an older text. */
  private entry(name: string, newText?: string): string | null {
    const key = `${this.key} ${name}`;
    try {
      if (newText === undefined) return sessionStorage.getItem(key);
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, newText);
      return newText;
    } catch {
      return null;
    }
  }
}
