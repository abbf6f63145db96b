/** Bytes that can be sent, stored or put in a blob. */
export type Bytes = Uint8Array<ArrayBuffer>;

/**
 * A program's text at one moment, in UTF-8. It is kept in pieces, so that an edit to a long text
 * encodes only the piece that changed.
 */
export class Source {
  readonly size: number;

  constructor(private readonly pieces: readonly Bytes[]) {
    this.size = pieces.reduce((sum, piece) => sum + piece.length, 0);
  }

  static of(text: string): Source {
    return new Source([new TextEncoder().encode(withLf(text))]);
  }

  /** A copy, which may be handed over to a worker. It is put in `spare`, if that has room. */
  bytes(spare?: ArrayBuffer): Bytes {
    const buffer = spare && spare.byteLength >= this.size ? spare : new ArrayBuffer(this.size);
    const whole = new Uint8Array(buffer, 0, this.size);
    let at = 0;
    for (const piece of this.pieces) {
      whole.set(piece, at);
      at += piece.length;
    }
    return whole;
  }

  blob(): Blob {
    return new Blob([...this.pieces]);
  }

  text(): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.bytes());
  }
}

/** The editor has only LF, and a run's offsets must count the same characters. */
export function withLf(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}
