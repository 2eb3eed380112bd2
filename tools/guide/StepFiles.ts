import { reportOfStep, withoutPhases } from '../rendu/steps/reportOfStep.js';
import type { Step } from '../steps/Step.js';
import { ProjectFiles } from './ProjectFiles.js';

/** The project as it is at one step: the step's sources and tests, and what the report says of it. */
export class StepFiles extends ProjectFiles {
  private readonly paths: ReadonlySet<string>;

  public constructor(
    private readonly step: Step,
    private readonly report: string,
    read: (file: string) => string,
  ) {
    super(step.root, read);
    this.paths = new Set([report, ...step.sources, ...step.tests()]);
  }

  public override has(path: string): boolean {
    return this.paths.has(path) && super.has(path);
  }

  public override text(path: string): string {
    if (path !== this.report) return super.text(path);
    return withoutPhases(reportOfStep(super.text(path), this.step.number));
  }
}
