import type { JSX } from "preact";
import type { Input, Receipt } from "../../api/types";
import { counted } from "../../ui/words";
import { now, timeUntil } from "./time";

export function earned({ verdict, points, commands }: Receipt): string {
  if (verdict === "fail") return "Submitted, but it does not solve the puzzle.";
  return points > 0
    ? `Accepted: ${counted(points, "point")} for your team!`
    : `Accepted, with ${counted(commands, "command")}.`;
}

function isExpired({ expires_at }: Input): boolean {
  return expires_at !== null && now.value >= expires_at;
}

export function Countdown({ input }: { input: Input }): JSX.Element | null {
  if (input.expires_at === null) return null;
  return (
    <strong class="clock" role="timer">
      {isExpired(input) ? "⚠ Expired" : `Valid for ${timeUntil(input.expires_at)}`}
    </strong>
  );
}
