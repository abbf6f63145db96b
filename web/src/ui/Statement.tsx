import type { JSX } from "preact";
import { classHelp } from "../engine/catalog";

export function Paragraphs({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split("\n\n").map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}

export function Statement({ of: name }: { of: string }): JSX.Element {
  const { statement, example, example_solution } = classHelp(name);
  return (
    <>
      <Paragraphs text={statement} />
      <div class="examples">
        <figure>
          <figcaption>An instance</figcaption>
          <pre>{example}</pre>
        </figure>
        <figure>
          <figcaption>A program that solves it</figcaption>
          <pre>{example_solution}</pre>
        </figure>
      </div>
    </>
  );
}
