import type { JSX } from "preact";
import { Stars } from "./Stars";

const CONFETTI = 28;

/** A moment's cheer over the maze. It fades by itself and takes no clicks; the verdict says the same in words. */
export function Celebration({ stars }: { stars: number }): JSX.Element {
  // The golden angle spreads any number of pieces evenly.
  const pieces = Array.from({ length: CONFETTI }, (_, index) => ({
    "--angle": `${index * 137.5}deg`,
    "--reach": `${110 + ((index * 53) % 130)}px`,
    "--hue": (index * 47) % 360,
  }));
  return (
    <div class="celebration" aria-hidden="true">
      {pieces.map((style) => (
        <i key={style["--angle"]} style={style} />
      ))}
      <Stars count={stars} />
    </div>
  );
}
