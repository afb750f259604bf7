const E_MAIL = /[^\s@]@[\p{L}\d-]+(\.[\p{L}\d-]+)*\.\p{L}{2,}/u;
const TELEPHONE = new RegExp(
  [
    String.raw`\+\d(?:[ ./()-]{0,2}\d){8,14}`,
    String.raw`(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}`,
    // With an area code that starts with 0.
    String.raw`\(?0[1-9]\d{0,3}\)?[ /-](?:\d{3,4} ?\d{3,4}|\d\d(?: \d\d){3})`,
  ]
    .map((form) => String.raw`(?<![\w./-])${form}(?![\w/-]|\.\d)`)
    .join("|"),
);
const SHORTEST_TELEPHONE = 10;

/** Whether a text holds an e-mail address or a telephone number. */
export const holdsContact = (text: string): boolean =>
  (text.includes("@") && E_MAIL.test(text)) ||
  (text.length >= SHORTEST_TELEPHONE && /\d\d/.test(text) && TELEPHONE.test(text));
