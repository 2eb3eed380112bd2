/** Turns a report into a PDF. `files` holds it and its figures, by their paths in the project. */
export interface Printer {
  print(report: string, files: ReadonlyMap<string, Buffer>): Promise<Uint8Array>;
}
