// The package ships no types.
declare module '@plantuml/core' {
  export function renderToString(
    lines: string[],
    onSuccess: (svg: string) => void,
    onFailure: (message: string) => void,
    options: { maxSvgSize: number },
  ): void;
}
