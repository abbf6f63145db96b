import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { encode } from "uqr";
import type { Slips as Made } from "../../../api/types";
import { Alert } from "../../../ui/Alert";
import { useAction } from "../../../ui/async";
import { link } from "../../../ui/route";
import { api } from "../api";

/** The server keeps no code, so they are held here for as long as the page is open. */
const made = signal<Made | null>(null);

/** A sheet to cut up: for each team its name, a code to type, and the same as a QR code. */
export function Slips({ title }: { title: string }): JSX.Element {
  const action = useAction();
  const typed = useSignal<string | null>(null);
  const make = () =>
    action.run(async () => {
      made.value = await api.makeSlips();
    });
  // Other computers cannot reach this one by the name that it has for itself.
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const own = location.origin + location.pathname;
  const address = typed.value ?? ((isLocal && made.value?.addresses[0]) || own);
  return (
    <div class="page worksheet">
      <div class="row wraps on-screen">
        <a class="button" href={link("teams")}>
          ← Teams
        </a>
        <button type="button" class={made.value ? "" : "primary"} onClick={make}>
          {made.value ? "Make them again" : "Make the slips"}
        </button>
        {made.value ? (
          <>
            <input
              aria-label="Address"
              class="spring"
              value={address}
              onInput={(event) => {
                typed.value = event.currentTarget.value;
              }}
            />
            <button type="button" class="primary" onClick={() => print()}>
              Print
            </button>
          </>
        ) : (
          <span>Each team gets one more code. Those that it has keep working.</span>
        )}
        <Alert of={action.failure.value} />
      </div>
      <ul class="slips">
        {made.value?.tokens.map(({ team, token }) => (
          <li key={team.id}>
            <div>
              <small dir="auto">{title}</small>
              <h3 dir="auto">{team.name}</h3>
              <p>{address}</p>
              <output class="code" aria-label={`The code of ${team.name}`}>
                {token}
              </output>
            </div>
            <QrCode text={address + link("login", token)} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="A QR code that logs in"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
