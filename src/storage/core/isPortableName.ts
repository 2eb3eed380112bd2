/** Whether every system takes a name for a file. On Windows `nul.json` is a device, and `12:30` a hidden stream. */
export function isPortableName(name: string): boolean {
  return !/[<>:"|?*\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/iu.test(name);
}
