/** `neighbours` are the everyday units that one might write in its place. Both lists are parted by commas. */
export type UnitRow = [symbol: string, name: string, neighbours?: string, aliases?: string];

/** The units by what they measure, the base unit first. Plurals, American spellings and "m2" for "m²" are derived. */
export const UNIT_ROWS: Record<string, UnitRow[]> = {
  mass: [
    ["g", "gram", "mg,kg", "gm,gramme"],
    ["ng", "nanogram", "µg"],
    ["µg", "microgram", "mg", "mcg,ug"],
    ["mg", "milligram", "g,µg"],
    ["kg", "kilogram", "g,lb", "kgs,kilo,kilos"],
    ["t", "tonne", "kg"],
    ["lb", "pound", "kg,g", "lbs"],
  ],
  volume: [
    ["L", "litre", "mL,gal", "l"],
    ["µL", "microlitre", "mL", "uL"],
    ["mL", "millilitre", "L,µL"],
    ["cL", "centilitre", "mL,L"],
    ["dL", "decilitre", "mL,L"],
    ["cm³", "cubic centimetre", "L,m³"],
    ["cc", "", "L"],
    ["m³", "cubic metre", "L"],
    ["gal", "gallon", "L"],
  ],
  length: [
    ["m", "metre", "km,cm,ft"],
    ["pm", "picometre", "nm"],
    ["Å", "angstrom", "nm,pm"],
    ["nm", "nanometre", "µm,pm"],
    ["µm", "micrometre", "mm,nm", "um,micron,microns"],
    ["mm", "millimetre", "cm,m"],
    ["cm", "centimetre", "mm,m,in"],
    ["km", "kilometre", "m,mi", "kms"],
    ["in", "inch", "cm,ft"],
    ["ft", "foot", "m,in"],
    ["yd", "yard", "ft,mi"],
    ["mi", "mile", "km,m"],
  ],
  area: [
    ["m²", "square metre", "ft²,km²"],
    ["mm²", "square millimetre", "cm²"],
    ["cm²", "square centimetre", "mm²,m²"],
    ["km²", "square kilometre", "mi²,ha,m²"],
    ["ha", "hectare", "acre,km²"],
    ["acre", "acre", "ha"],
    ["ft²", "square foot", "m²"],
    ["mi²", "square mile", "km²,acre"],
  ],
  time: [
    ["s", "second", "min,ms", "sec,secs"],
    ["ns", "nanosecond", "µs"],
    ["µs", "microsecond", "ms"],
    ["ms", "millisecond", "s", "msec,millis"],
    ["min", "minute", "h,s", "mins"],
    ["h", "hour", "min,day", "hr,hrs"],
    ["day", "day", "h,week", "d"],
    ["week", "week", "day,month", "wk,wks"],
    ["month", "month", "week,year,day", "mo"],
    ["year", "year", "month,day", "yr,yrs"],
  ],
  data: [
    ["B", "byte", "kB"],
    ["kB", "kilobyte", "MB,B", "KB"],
    ["MB", "megabyte", "kB,GB"],
    ["GB", "gigabyte", "MB,TB"],
    ["TB", "terabyte", "GB"],
    ["KiB", "kibibyte", "MiB"],
    ["MiB", "mebibyte", "KiB,GiB"],
    ["GiB", "gibibyte", "MiB"],
  ],
  energy: [
    ["J", "joule", "kJ"],
    ["kJ", "kilojoule", "J,kcal"],
    ["MJ", "megajoule", "kJ"],
    ["kcal", "kilocalorie", "kJ", "kCal"],
    ["Wh", "watt-hour", "kWh"],
    ["kWh", "kilowatt-hour", "Wh,MWh"],
    ["MWh", "megawatt-hour", "kWh,GWh"],
    ["GWh", "gigawatt-hour", "MWh"],
    ["eV", "electronvolt", "keV"],
    ["keV", "kiloelectronvolt", "eV"],
  ],
  power: [
    ["W", "watt", "kW,mW"],
    ["mW", "milliwatt", "W"],
    ["kW", "kilowatt", "W,MW"],
    ["MW", "megawatt", "kW,GW"],
    ["GW", "gigawatt", "MW"],
    ["hp", "horsepower", "kW"],
  ],
  pressure: [
    ["Pa", "pascal", "kPa"],
    ["hPa", "hectopascal", "kPa,Pa"],
    ["kPa", "kilopascal", "Pa,MPa"],
    ["MPa", "megapascal", "kPa,GPa"],
    ["GPa", "gigapascal", "MPa"],
    ["bar", "bar", "psi,mbar"],
    ["mbar", "millibar", "bar"],
    ["atm", "atmosphere", "psi,kPa"],
    ["psi", "pound per square inch", "bar,kPa"],
    ["mmHg", "millimetre of mercury", "kPa", "mm Hg"],
  ],
  frequency: [
    ["Hz", "hertz", "kHz"],
    ["kHz", "kilohertz", "Hz,MHz"],
    ["MHz", "megahertz", "kHz,GHz"],
    ["GHz", "gigahertz", "MHz"],
  ],
  temperature: [
    ["K", "kelvin", "°C"],
    ["°C", "degree Celsius", "°F", "C,degC,deg C,celsius"],
    ["°F", "degree Fahrenheit", "°C", "F,degF,deg F,fahrenheit"],
  ],
  substance: [
    ["mol", "mole", "mmol"],
    ["mmol", "millimole", "mol,µmol"],
    ["µmol", "micromole", "mmol", "umol"],
  ],
  voltage: [
    ["V", "volt", "kV,mV"],
    ["mV", "millivolt", "V"],
    ["kV", "kilovolt", "V"],
  ],
  charge: [
    ["Ah", "ampere-hour", "mAh"],
    ["mAh", "milliampere-hour", "Ah"],
  ],
  share: [["%", "percent", "", "per cent,pct"]],
  activity: [["IU", "international unit"]],
};

/** Sizes in the base unit, where the library has none or a rough one. Months and years are the calendar's means. */
export const OWN_SIZES = new Map(
  Object.entries({
    ...{ Å: "1e-10", cc: "1e-3", month: "2629800", year: "31557600", mmHg: "133.322387415" },
    ...{ kcal: "4184", eV: "1.602176634e-19", keV: "1.602176634e-16" },
    ...{ mmol: "1e-3", µmol: "1e-6", mV: "1e-3", kV: "1e3", mAh: "1e-3" },
    // In degrees Rankine, in which all three scales are exact decimals.
    ...{ K: "1.8", "°C": "1.8", "°F": "1" },
  }),
);

/** How far above absolute zero a scale starts, in degrees Rankine. */
export const OFFSETS = new Map(Object.entries({ "°C": "491.67", "°F": "459.67" }));

/** Each is a dimension of its own, so none converts. The first alias, if it is no letter, stands before an amount. */
export const CURRENCY_ROWS: UnitRow[] = [
  ["USD", "dollar", "", "$,US$,US dollar,US dollars"],
  ["EUR", "euro", "", "€"],
  ["GBP", "pound sterling", "", "£"],
  ["INR", "Indian rupee", "", "₹"],
  ["¥", "", "", "¥"],
  ["JPY", "yen"],
  ["CNY", "yuan"],
  ["CHF", "Swiss franc"],
  ["CAD", "Canadian dollar"],
  ["AUD", "Australian dollar"],
  ..."BRL CZK DKK HKD KRW MXN NOK NZD PLN SEK SGD ZAR".split(" ").map((code): UnitRow => [code, ""]),
];

export const SPEED_ALIASES = new Map(Object.entries({ mph: "mi/h", kph: "km/h", kmh: "km/h", kmph: "km/h" }));

/** A speed is not mistaken for just any length per time: nobody writes "metres per hour". */
export const SPEED_NEIGHBOURS = new Map(
  Object.entries({ "km/h": ["mi/h", "m/s"], "mi/h": ["km/h"], "m/s": ["km/h", "km/s"], "km/s": ["m/s", "km/h"] }),
);
