/** `unsealed` is a diagram of version 0.1, which kept no fingerprint: nobody can tell if it was changed. */
export type FileInTheWay = Readonly<{ path: string; kind: 'theirs' | 'link' | 'unsealed' }>;

/** Nothing was written, because a user's files stand where generated ones should. */
export class FilesInTheWay extends Error {
  public constructor(public readonly files: readonly FileInTheWay[]) {
    super(files.map(({ path }) => path).join(', '));
  }
}
