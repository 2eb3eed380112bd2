/** PlantUML could not draw a diagram. */
export class RenderError extends Error {
  public constructor(
    public readonly diagram: string,
    public readonly detail: string,
  ) {
    super(`${diagram}: ${detail}`);
  }
}
