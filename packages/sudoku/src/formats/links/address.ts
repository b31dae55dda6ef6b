// Takes web addresses out of a line, and apart.

/** A web address, taken apart. Every part is decoded. */
export interface Address {
  host: string;
  path: string;
  /** Those of the query and of the fragment, in order. One with no `=` has an empty name. */
  parameters: [name: string, value: string][];
}

function decoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}

/** The address in a word, with or without `https://`. */
export function addressIn(word: string): Address | undefined {
  const [, host, path, rest] =
    /https?:\/\/([^/?#]*)([^?#]*)(.*)/i.exec(word) ??
    /^([a-z][\w.-]{0,80}\.[a-z]{2,12})(?=[/?])([^?#]*)(.*)/i.exec(word) ??
    [];
  if (host === undefined) return undefined;
  const parameters = rest!
    .split(/&amp;|[?&#]/)
    .filter(Boolean)
    .map((part): [string, string] => {
      const name = /^([\w-]{1,30})=/.exec(part)?.[1];
      return name ? [name, decoded(part.slice(name.length + 1))] : ["", decoded(part)];
    });
  return { host: host.toLowerCase(), path: decoded(path!), parameters };
}

/** A line's words, without the quotes and brackets that prose and Markdown put around a link. */
export const wordsIn = (text: string): string[] =>
  text.match(/[^\s"'`<>()[\]|*。、「」]+(\*\w[^\s"`<>()[\]|]*)?/g) ?? [];

/** The parts of an address that may be a code. Base64 holds slashes, so a path is tried from each. */
export function codesIn({ path, parameters }: Address): string[] {
  const tails = [...path.slice(0, 80).matchAll(/\//g)].map(({ index }) => path.slice(index + 1));
  return [...parameters.map(([, value]) => value), ...tails];
}
