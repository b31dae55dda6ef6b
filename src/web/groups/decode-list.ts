// Spreadsheets still save text in their system's old encoding, and the file does not say which.

export const OLD_ENCODINGS = [
  "windows-1252",
  "windows-1257",
  "windows-1250",
  "windows-1251",
  "shift_jis",
  "macintosh",
] as const;
export type OldEncoding = (typeof OLD_ENCODINGS)[number];

const startsWith = (bytes: Uint8Array, ...start: number[]) =>
  start.every((byte, index) => bytes[index] === byte);

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function wideEncodingOf(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return "utf-16le";
  if (startsWith(bytes, 0xfe, 0xff)) return "utf-16be";
  // Without a mark, the zero halves of spaces and line ends give the order away.
  const zerosAt = (half: number) => bytes.filter((byte, at) => !byte && at % 2 === half).length;
  if (bytes.filter((byte) => !byte).length < 2) return undefined;
  return zerosAt(1) >= zerosAt(0) ? "utf-16le" : "utf-16be";
}

function guessOldEncoding(bytes: Uint8Array, language: string): OldEncoding {
  const count = (encoding: string, pattern: RegExp) =>
    strictly(encoding, bytes)?.match(pattern)?.length ?? 0;
  const high = bytes.filter((byte) => byte > 0x7f).length;
  // Accents stand alone among plain letters. Other scripts come in runs.
  if (count("windows-1251", /[а-яѐ-џ](?=[а-яѐ-џ])/gi) > high * 0.6) return "windows-1251";
  if (count("shift_jis", /[ぁ-ヿ一-鿿](?![a-z])/g) > high * 0.45) return "shift_jis";
  // The Mac’s í is Windows’ apostrophe, so after a capital, as in O’Neill, it does not count.
  if (count("macintosh", /[a-z]í|[a-zA-Z][áàäãçéèëïñóöü]/g) > high * 0.6) return "macintosh";
  const latvianEndings = count("windows-1257", /ņš|ņa\b|[āī][a-z]+[sa]\b/g);
  return language === "lv" || latvianEndings > high * 0.25 ? "windows-1257" : "windows-1252";
}

/** Undefined for a file that is not text, such as a workbook. `encoding` is set if it is a guess. */
export function decodeList(
  bytes: Uint8Array,
  language: string,
  chosen?: OldEncoding,
): { text: string; encoding?: OldEncoding } | undefined {
  const [zip, oldOffice, pdf] = [
    [0x50, 0x4b, 3, 4],
    [0xd0, 0xcf, 0x11, 0xe0],
    [0x25, 0x50, 0x44, 0x46],
  ];
  if ([zip, oldOffice, pdf].some((start) => startsWith(bytes, ...start))) return undefined;
  const sure = strictly(wideEncodingOf(bytes) ?? "utf-8", bytes);
  const encoding = sure === undefined ? (chosen ?? guessOldEncoding(bytes, language)) : undefined;
  const text = sure ?? new TextDecoder(encoding).decode(bytes);
  const controls = text.replace(/[\t\r\n]/g, "").match(/\p{Cc}/gu)?.length ?? 0;
  return controls > 2 + text.length / 20 ? undefined : { text, encoding };
}
