/** The look of the printed report. It uses only fonts that the machine has. */
export const PRINT_STYLE = `
@page {
  size: A4;
  margin: 17mm 12mm 20mm;
  @bottom-center { content: counter(page) " / " counter(pages); font: 9pt Arial, sans-serif; color: #555; }
}
html { font: 10.5pt/1.35 Georgia, Charter, "Liberation Serif", serif; color: #1a1a1a; }
body { margin: 0; }
main { margin: 0 9mm; }
h1, h2, h3, h4, th, nav, figcaption, .see-appendix { font-family: Arial, "Liberation Sans", sans-serif; }
h1, h2, h3, h4 { color: #1f3a5f; line-height: 1.2; break-after: avoid; }
h1 { font-size: 24pt; margin: 8mm 0 8mm; padding-bottom: 4mm; border-bottom: 2pt solid; text-wrap: balance; }
h2 { font-size: 15pt; margin: 1.6em 0 0.5em; }
h3 { font-size: 12pt; margin: 1.3em 0 0.4em; }
p, ul, ol { margin: 0.55em 0; orphans: 3; widows: 3; overflow-wrap: break-word; }
li { margin: 0.15em 0; }
a { color: #1f4e8c; text-decoration: none; }
nav { margin: 0 0 8mm; font-size: 10pt; }
nav ul { padding: 0; list-style: none; }
code { font: 0.82em Consolas, Menlo, "DejaVu Sans Mono", monospace; }
pre { padding: 2.5mm 3mm; background: #f4f5f7; line-height: 1.25; white-space: pre-wrap; break-inside: avoid; }
.hljs-keyword, .hljs-literal { color: #7a1f8f; }
.hljs-string, .hljs-number { color: #1c6b30; }
.hljs-comment { color: #5c6370; font-style: italic; }
blockquote { margin: 0.8em 0; padding-left: 4mm; border-left: 2pt solid #c5ccd6; }
table { width: 100%; margin: 0.8em 0; border-collapse: collapse; font-size: 10pt; line-height: 1.3; }
th, td { padding: 1.2mm 2mm; border-bottom: 0.5pt solid #c5ccd6; vertical-align: top; }
th { background: #eef1f5; }
th:not([align]) { text-align: left; }
tr { break-inside: avoid; }
img { max-width: 100%; }
figure { margin: 1em -9mm; text-align: center; break-inside: avoid; }
figcaption { margin-top: 1.5mm; font-size: 9pt; color: #555; }
figcaption::first-letter { text-transform: uppercase; }
figure:has(.see-appendix) { display: flex; gap: 2mm; margin: 0.5em 0; font-size: 9pt; }
.see-appendix + figcaption { margin: 0; }
.see-appendix + figcaption::first-letter { text-transform: none; }
.appendix h2 { margin: 0 0 16px; }
.appendix img { display: block; margin: auto; }
`;
