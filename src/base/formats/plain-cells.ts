/** As many as Excel shows. The digits after them are the noise of binary fractions. */
const DIGITS = 15;
const withoutExponent = new Intl.NumberFormat("en-US", { useGrouping: false, maximumSignificantDigits: DIGITS });

/** 0.1 + 0.2 gives "0.3", and 1e-7 gives "0.0000001". */
export function plainNumber(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  if (!Number.isFinite(value)) return "";
  const text = String(Number(value.toPrecision(DIGITS)));
  return text.includes("e") ? withoutExponent.format(value) : text;
}

/** "2001-05-03 00:00:00" gives "2001-05-03", and "2001-05-03 14:30" gives "2001-05-03T14:30:00". Other text stays. */
export function plainDate(text: string): string {
  const match = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:\.0+)?$/.exec(text);
  if (!match) return text;
  const [, day, minute, second = ":00"] = match;
  return minute + second === "00:00:00" ? day : `${day}T${minute}${second}`;
}

/** A moment in UTC, written as `plainDate` does. One outside the calendar is empty. */
export function plainMoment(milliseconds: number): string {
  return plainDate(new Date(milliseconds).toJSON()?.slice(0, -1) ?? "");
}

/** A unit serves for multiples of its `step`, so that 5,400 seconds are 1.5 hours and 4,800 are 80 minutes. */
const TIME_UNITS = [
  { unit: "day", size: 86_400, step: 86_400 },
  { unit: "hour", size: 3600, step: 900 },
  { unit: "minute", size: 60, step: 15 },
];

/** A length of time as an amount, in the largest unit that needs no rounding and is at most `largest` seconds long. */
export function plainDuration(seconds: number, largest = Number.POSITIVE_INFINITY): string {
  const limit = Math.min(Math.abs(seconds), largest);
  const { unit = "second", size = 1 } =
    TIME_UNITS.find(({ size, step }) => size <= limit && seconds % step === 0) ?? {};
  return `${plainNumber(seconds / size)} ${unit}${seconds === size ? "" : "s"}`;
}
