/** Each name once, with its count if it comes several times: "Recrue ×3". */
export function tallied(names: readonly string[]): string[] {
  return [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
}
