import type { JSX } from "preact";
import { counted } from "../../ui/words";

export const MOST_STARS = 3;
const STAR = "M12 2l3 6.6l7 .8l-5.2 4.9l1.4 7.2L12 18l-6.2 3.5l1.4-7.2L2 9.4l7-.8z";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={counted(count, "star")}>
      {[1, 2, MOST_STARS].map((place) => (
        <svg key={place} viewBox="0 0 24 24" class={place <= count ? "won" : ""} aria-hidden="true">
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
