import { inject, injectable } from 'inversify';
import { statSync } from 'node:fs';
import { Disk } from '../../../src/storage/core/Disk.js';
import { UserError } from '../../../src/storage/core/UserError.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { FolderTree } from '../../read/project/FolderTree.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';

/** Opens the folder of code that a user names. */
@injectable()
export class FolderReader {
  public constructor(
    @inject(Disk) private readonly disk: Disk,
    @inject(UML_MESSAGES) private readonly messages: UmlMessages,
  ) {}

  public treeOf(folder: string): FolderTree {
    const stats = this.disk.attempt(folder, () => statSync(folder, { throwIfNoEntry: false }));
    if (!stats?.isDirectory()) throw new UserError(this.messages.noFolder(printable(folder)));
    return FolderTree.of(folder, (file) => this.disk.read(file));
  }
}
