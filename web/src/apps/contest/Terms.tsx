import type { JSX } from "preact";
import type { InputKind, ProblemView } from "../../api/types";
import { counted } from "../../ui/words";

const INPUTS: Record<InputKind, string> = {
  shared: "All teams have this same maze.",
  own: "This maze is your team's own.",
  one_of_few: "Some other teams may have this same maze.",
};

/** What a problem is worth, and whose its maze is. */
export function Terms({ of: problem }: { of: ProblemView }): JSX.Element {
  const { points, dance_points, scoring, input_kind, solved } = problem;
  const isByLength = scoring === "length";
  return (
    <p class="quiet terms">
      {isByLength
        ? `Up to ${counted(points, "point")}: the shorter your program, the more.`
        : `${counted(points, "point")}.`}
      {dance_points > 0 && ` ${dance_points} more for a dance that the robot survives.`}{" "}
      {INPUTS[input_kind]}
      {solved && <strong class="yes"> ✓ Solved, at best in {solved.shortest}.</strong>}
    </p>
  );
}
