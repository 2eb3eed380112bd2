import type { CommitTree } from '../../read/project/CommitTree.js';
import type { Project } from '../../read/project/Project.js';
import { checkNoInnerRepository } from './files/checkNoInnerRepository.js';
import { checkNothingIsHidden } from './files/checkNothingIsHidden.js';
import type { WeekReport } from './files/WeekFiles.js';
import { RenduMaker } from './RenduMaker.js';

/** Hands in a student's own project as it stands: work in progress has failing tests. It only adds files. */
export class OwnRenduMaker extends RenduMaker {
  protected async gather(current: Project<CommitTree>): Promise<string> {
    if (this.request.verifies) await checkNoInnerRepository(this.repository, current);
    await checkNothingIsHidden(this.repository, current, this.request);
    return this.repository.head;
  }

  protected completed(written: WeekReport): Promise<WeekReport> {
    return Promise.resolve(written);
  }
}
