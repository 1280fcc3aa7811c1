/** A date with no zone is the venue's, and must read the same wherever the reader is. */
export function dayInWords(at: number, isInstant: boolean): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: "long", timeZone: isInstant ? undefined : "UTC" });
}
