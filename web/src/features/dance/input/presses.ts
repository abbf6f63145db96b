// Keys and pads as one stream of presses, each with the time at which it really happened.

import { useLayoutEffect, useRef } from "preact/hooks";
import { ACTIONS, type Action, controls } from "./bindings";
import { learnFrom } from "./key-names";
import { connectedPads, isActive } from "./pads";

/** In the order of a chart's columns. */
export const PANELS: readonly Action[] = ACTIONS.slice(0, 4);
export const POLL_MS = 4;

export interface Press {
  player: number;
  action: Action;
  isPressed: boolean;
  /** On the clock of `performance.now()`. */
  time: number;
  /** The key's event, if it was a key. */
  event?: KeyboardEvent;
}

const down = { keys: new Set<string>(), pad: new Set<string>() };

export function isDown(player: number, action: Action): boolean {
  return down.keys.has(player + action) || down.pad.has(player + action);
}

/** While the component shows, tells it of each press and release. Use it in one component at a time. */
export function usePresses(handle: (press: Press) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const note = (device: Set<string>, press: Press) => {
      const name = press.player + press.action;
      if (press.isPressed) device.add(name);
      else device.delete(name);
      latest.current(press);
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.type === "keydown" && (event.ctrlKey || event.metaKey || event.altKey)) return;
      controls.value.forEach(({ keys }, player) => {
        const action = ACTIONS.find(
          (action) => keys[action]?.kind === "key" && keys[action].code === event.code,
        );
        if (action) learnFrom(event);
        if (action)
          note(down.keys, {
            player,
            action,
            isPressed: event.type === "keydown",
            time: event.timeStamp,
            event,
          });
      });
    };
    const poll = () => {
      const [pads, now] = [connectedPads(), performance.now()];
      controls.value.forEach((own, player) => {
        for (const action of ACTIONS) {
          const binding = own.pad[action];
          const pad = binding && binding.kind !== "key" ? pads.get(binding.pad) : undefined;
          const isPressed = !!binding && !!pad && isActive(binding, pad);
          // The pad's own stamp is nearer the truth, unless the browser does not keep it up.
          const time =
            pad && pad.timestamp <= now && pad.timestamp > now - 100 ? pad.timestamp : now;
          if (isPressed !== down.pad.has(player + action))
            note(down.pad, { player, action, isPressed, time });
        }
      });
    };
    const stop = new AbortController();
    addEventListener("keydown", onKey, stop);
    addEventListener("keyup", onKey, stop);
    addEventListener("blur", () => down.keys.clear(), stop);
    const timer = setInterval(poll, POLL_MS);
    return () => {
      stop.abort();
      clearInterval(timer);
      down.keys.clear();
    };
  }, []);
}
