import { launchReader } from '../../../show/browser/launchBrowser.js';
import { inTemporaryFolder } from '../../files/inTemporaryFolder.js';
import type { Html } from '../../../show/markdown/Html.js';
import type { SvgRenderer } from '../../../show/uml/svg/SvgRenderer.js';
import { RenduError } from '../RenduError.js';
import { reportPage } from '../../../show/pdf/reportPage.js';

/** Prints with a Chrome, Chromium or Edge, which runs no script and stays offline. */
export class BrowserPrinter {
  public constructor(
    private readonly executable: string,
    private readonly renderer: SvgRenderer,
  ) {}

  /** `files` holds the report and its figures, by their paths in the project. */
  public async print(report: string, files: ReadonlyMap<string, Buffer>): Promise<Uint8Array> {
    const page = await reportPage(report, files, this.renderer);
    try {
      return await inTemporaryFolder((folder) => this.pdfOf(page, folder));
    } catch (error) {
      const [detail = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
      throw new RenduError({ kind: 'not-printed', browser: this.executable, detail });
    }
  }

  private async pdfOf(html: Html, folder: string): Promise<Uint8Array> {
    const browser = await launchReader(this.executable, folder);
    try {
      const page = await browser.newPage();
      await page.setContent(html.markup, { timeout: 0 });
      return await page.pdf({ preferCSSPageSize: true, printBackground: true, outline: true, tagged: true });
    } finally {
      await browser.close();
    }
  }
}
