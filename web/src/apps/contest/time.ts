import { computed, signal } from "@preact/signals";
import type { About } from "../../api/types";
import type { Failure } from "../../model/failure";

/** How far the server's clock is ahead of this machine's. */
let skew = 0;

/** The server's time, in milliseconds. */
export const now = signal(Date.now());
setInterval(() => {
  now.value = Date.now() + skew;
}, 250);

const hours = signal<Pick<About, "start" | "end">>({ start: null, end: null });

/** The server gives inputs and takes submissions only while the contest is running. */
export const phase = computed(() => {
  const { start, end } = hours.value;
  if (start !== null && now.value < start) return "coming";
  return end !== null && now.value >= end ? "over" : "running";
});

export function setClock(about: About): void {
  skew = about.now - Date.now();
  [now.value, hours.value] = [about.now, about];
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

/** For what is loaded once, however many tries that takes. */
export const untilLoaded = (failure?: Failure): number | false => !!failure && everyMoment();
