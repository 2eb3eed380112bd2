/** 83.4 seconds are "01:23". */
export function clockTime(seconds: number): string {
  const twoDigits = (count: number): string => String(Math.floor(count)).padStart(2, '0');
  return `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;
}
