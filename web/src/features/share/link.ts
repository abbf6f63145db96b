// A puzzle packed into the end of an address, which browsers send to no server.

import { Failure } from "../../model/failure";
import { link } from "../../ui/route";
import type { Words } from "../course/edits";

export interface Shared extends Words {
  name: string;
  /** The instance file. */
  maze: string;
  program?: string;
}

const FORMAT = "1";
/** Chat and mail programs cut longer links, and some browsers refuse them. */
const LONGEST_CODE = 30_000;
/** A short code can unpack to a thousand times its size. */
const MOST_BYTES = 8 << 20;

/** The part of an address, from its `#`, that holds a puzzle. */
export async function pack(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify(shared)]);
  const packed = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if (json.size > MOST_BYTES || (bytes.length * 4) / 3 > LONGEST_CODE) {
    const help = shared.program
      ? "leave out the program, or send the files"
      : "send the file instead";
    throw new Failure({ message: "this is too large for a link", help });
  }
  const base64 = btoa(String.fromCharCode(...bytes));
  return link(
    "shared",
    FORMAT,
    base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""),
  );
}

/** Opens the parts of an address that follow `#shared/`. Whoever wrote them may have meant harm. */
export async function unpack([format, code = ""]: string[]): Promise<Shared> {
  if (/^\d+$/.test(format) && format !== FORMAT) {
    throw new Failure({
      message: "this link is from a newer Eralk",
      help: "open it on its own site",
    });
  }
  try {
    return checked(JSON.parse(await inflate(code)));
  } catch {
    const help = "it may have been cut short on its way; ask for it again";
    throw new Failure({ message: "this link is damaged", help });
  }
}

/** The part from `#` of a pasted link, whichever site it was made for. */
export function endOf(pasted: string): string | undefined {
  return pasted.replace(/\s/g, "").match(/#shared\/\w+\/[\w-]+/)?.[0];
}

async function inflate(code: string): Promise<string> {
  // Mail programs take a sentence's full stop or bracket into the link.
  const base64 = code
    .replace(/[^\w-]+$/, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  if (base64.length > LONGEST_CODE) throw new RangeError();
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      onward.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(bounded)).text();
}

/** No lesson needs more, and Markdown that is far longer could keep the page busy. */
const LONGEST_TEXT = 5000;
const MOST_HINTS = 20;

function checked({ name, maze, program, title, text, hints }: Record<string, unknown>): Shared {
  const whole = (value: unknown): string => {
    if (typeof value !== "string") throw new TypeError();
    return value;
  };
  const short = (value: unknown) => whole(value).slice(0, LONGEST_TEXT);
  return {
    name: short(name),
    maze: whole(maze),
    program: program === undefined ? undefined : whole(program),
    title: short(title),
    text: short(text),
    hints: (hints as unknown[]).slice(0, MOST_HINTS).map(short),
  };
}
