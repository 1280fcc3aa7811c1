// Dates and numbers for src/formats.rs.
import { locale } from "./words";

/** A formatter takes long to make, and a log has a hundred times to a page. */
const formatters = new Map<string, Intl.DateTimeFormat>();

function date(at: number, options: Intl.DateTimeFormatOptions): string {
  const key = locale() + JSON.stringify(options);
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  formatters.set(key, formatter);
  // A save may hold a time that is no date.
  return Number.isNaN(new Date(at).getTime()) ? "" : formatter.format(at);
}

export const formats = {
  dateAndTime: (at: number): string => date(at, { dateStyle: "medium", timeStyle: "short" }),
  day: (at: number, isInstant: boolean): string =>
    date(at, { dateStyle: "long", timeZone: isInstant ? undefined : "UTC" }),
  timeOfDay: (at: number): string => date(at, { timeStyle: "short" }),
  decimal: (value: number, digits: number): string =>
    value.toLocaleString(locale(), { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  percent: (fraction: number): string => fraction.toLocaleString(locale(), { style: "percent" }),
};
