import type { Press } from "./presses";

/**
 * Works a menu from a pad or the arrow keys. Up and down move between the controls, and left and
 * right change a choice. Start presses a button; so does right, for pads that have only arrows.
 */
export function steerMenu(
  menu: HTMLElement | null,
  { action, isPressed, event }: Press,
  onBack?: () => void,
): void {
  const focused = document.activeElement;
  if (!menu || !isPressed || document.querySelector("dialog[open]")) return;
  const isTyping =
    event && focused instanceof HTMLInputElement && !/^Arrow(Up|Down)$/.test(event.key);
  if (isTyping || (event?.key === "Enter" && focused?.closest("a, button"))) return;
  event?.preventDefault();

  const items = [...menu.querySelectorAll<HTMLElement>("select, input, button:enabled")];
  const index = items.indexOf(focused as HTMLElement);
  if (action === "back") {
    if (!event?.repeat) onBack?.();
  } else if (action === "up" || action === "down" || index < 0) {
    items.at(index < 0 ? 0 : (index + (action === "up" ? -1 : 1)) % items.length)?.focus();
  } else if (focused instanceof HTMLButtonElement) {
    if (action !== "left") focused.click();
  } else if (action === "start") {
    menu.querySelector<HTMLElement>(".primary")?.click();
  } else if (focused instanceof HTMLSelectElement && focused.length > 0) {
    focused.selectedIndex =
      (focused.selectedIndex + (action === "left" ? focused.length - 1 : 1)) % focused.length;
    focused.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
