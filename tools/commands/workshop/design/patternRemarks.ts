export function patternRemarks(..._: unknown[]): string[] {
  return [];
}
