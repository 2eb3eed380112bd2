import { injectable } from 'inversify';

const TEN_YEARS_IN_SECONDS = 10 * 365 * 24 * 3600;

/**
 * The few numbers that a page remembers, such as a high score. They are cookies, because the browser's other
 * stores are kept apart by port, and the page's port changes from one game to the next.
 */
@injectable()
export class Preferences {
  /** 0 for one that was never set. */
  public get(name: string): number {
    return Number(new RegExp(`(?:^|; )pookemon-${name}=(\\d+)`).exec(this.cookies())?.[1] ?? 0);
  }

  public set(name: string, value: number): void {
    this.cookies(`pookemon-${name}=${value}; max-age=${TEN_YEARS_IN_SECONDS}; samesite=strict`);
  }

  /** In a sandboxed frame cookies are forbidden, and nothing is remembered. */
  private cookies(added?: string): string {
    try {
      if (added !== undefined) document.cookie = added;
      return document.cookie;
    } catch {
      return '';
    }
  }
}
