import type { JSX } from "preact";
import type { Input, Receipt } from "../../api/types";
import { VerdictView } from "../../features/debugger/VerdictView";
import { counted } from "../../ui/words";
import { now, timeUntil } from "./time";

export function earned({ verdict, points }: Receipt): string {
  if (verdict === "fail") return "Submitted, but it does not solve the puzzle.";
  return points > 0 ? `Accepted: ${counted(points, "point")} for your team!` : "Accepted.";
}

export function ReceiptView({ receipt }: { receipt: Receipt }): JSX.Element {
  const { verdict, commands, reasons } = receipt;
  return (
    <VerdictView
      verdict={{
        success: verdict === "success",
        commands,
        reasons: reasons.map((text) => ({ text, at: null })),
      }}
    >
      {verdict === "success" && earned(receipt)}
    </VerdictView>
  );
}

export function Countdown({ input: { expires_at } }: { input: Input }): JSX.Element | null {
  if (expires_at === null) return null;
  return (
    <strong class="clock" role="timer">
      {now.value < expires_at ? `Valid for ${timeUntil(expires_at)}` : "⚠ Expired"}
    </strong>
  );
}
