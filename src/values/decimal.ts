import Big from "big.js";

/** A constructor of our own, so that its settings reach no other user of the library. */
export const Decimal = Big();
Decimal.DP = 50;
Decimal.RM = Big.roundDown;

export const powerOfTen = (exponent: number): Big => Decimal(`1e${exponent}`);

/** The place of the last digit that is not zero: 2 for 1500, and -2 for 0.25. */
export const lastPlace = (number: Big): number => number.e - number.c.length + 1;

export const isWhole = (number: Big): boolean => lastPlace(number) >= 0;

/** The quotient's first 40 digits, however small it is. Equal fractions give equal results. */
export function quotient(dividend: Big, divisor: Big): Big {
  const shift = dividend.e - divisor.e;
  return dividend.times(powerOfTen(-shift)).div(divisor).prec(40).times(powerOfTen(shift));
}
