import { signal } from "@preact/signals";

/** How far the server's clock is ahead of this machine's. */
let skew = 0;

/** The server's time, in milliseconds. */
export const now = signal(Date.now());
setInterval(() => {
  now.value = Date.now() + skew;
}, 250);

export function setServerTime(time: number): void {
  skew = time - Date.now();
  now.value = time;
}

/** `4:59`, or `1:04:59`. */
export function timeUntil(deadline: number): string {
  const seconds = Math.max(0, Math.floor((deadline - now.value) / 1000));
  const two = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

export function timeOfDay(time: number): string {
  return new Date(time).toLocaleTimeString([], { hourCycle: "h23" });
}

/** How often the pages ask for news, for `useLoad`. */
export const everyMoment = (): number => 2000;
