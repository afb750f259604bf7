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
