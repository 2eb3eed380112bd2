import { findBrowser } from '../../../show/browser/findBrowser.js';
import { launchReader } from '../../../show/browser/launchBrowser.js';
import type { Html } from '../../../show/markdown/Html.js';
import { reportPage } from '../../../show/pdf/reportPage.js';
import type { SvgRenderer } from '../../../show/uml/svg/SvgRenderer.js';
import { inTemporaryFolder } from '../../files/inTemporaryFolder.js';
import type { RenduObserver } from '../RenduObserver.js';

/** Prints a week's report with a Chrome, Chromium or Edge, which runs no script and stays offline. */
export class ReportPrinter {
  public constructor(
    private readonly renderer: SvgRenderer,
    private readonly observer: Pick<RenduObserver, 'fellShort'>,
    private readonly env: NodeJS.ProcessEnv = process.env,
  ) {}

  /** `files` holds the report and its figures, by their paths. If it gives `null`, the observer has been told why. */
  public async print(report: string, files: ReadonlyMap<string, Buffer>): Promise<Uint8Array | null> {
    const browser = findBrowser(this.env);
    if (browser === null) {
      const named = this.env.POOKEMON_BROWSER;
      this.observer.fellShort(named ? { kind: 'wrong-browser', browser: named } : { kind: 'no-browser' });
      return null;
    }

    const { page, refused } = await reportPage(report, files, this.renderer);
    for (const [path, detail] of refused) this.observer.fellShort({ kind: 'not-drawn', path, detail });
    try {
      return await inTemporaryFolder((folder) => this.pdfOf(page, browser, folder));
    } catch (error) {
      const [detail = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
      this.observer.fellShort({ kind: 'not-printed', browser, detail });
      return null;
    }
  }

  private async pdfOf(html: Html, executable: string, folder: string): Promise<Uint8Array> {
    const browser = await launchReader(executable, folder);
    try {
      const page = await browser.newPage();
      await page.setContent(html.markup, { timeout: 0 });
      return await page.pdf({ preferCSSPageSize: true, printBackground: true, outline: true, tagged: true });
    } finally {
      await browser.close();
    }
  }
}
