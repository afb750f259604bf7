const KEPT = 8;

/**
 * Spares computing again for a text that recurs within a few rows, as a group's statements and a query do. It
 * compares texts one by one, since hashing a long one for a Map costs more.
 */
export function rememberingRecent<T>(compute: (text: string) => T): (text: string) => T {
  const texts: string[] = [];
  const results: T[] = [];
  let next = 0;
  return (text) => {
    const known = texts.indexOf(text);
    if (known >= 0) return results[known];
    const result = compute(text);
    texts[next] = text;
    results[next] = result;
    next = (next + 1) % KEPT;
    return result;
  };
}
