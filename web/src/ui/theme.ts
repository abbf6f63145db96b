import { computed, effect, signal } from "@preact/signals";
import { stored } from "../store/local";

const system = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(system.matches);
system.addEventListener("change", () => {
  systemIsDark.value = system.matches;
});
const choice = stored<boolean | null>("dark", null);

export const isDark = computed(() => choice.value ?? systemIsDark.value);

/** Switching back to the system's theme follows the system again. */
export function toggleTheme(): void {
  choice.value = isDark.value === systemIsDark.value ? !isDark.value : null;
}

effect(() => {
  document.documentElement.classList.toggle("dark", isDark.value);
});

export const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
