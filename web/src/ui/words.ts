export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The engine's messages start in lower case, as a terminal's do. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Such as `4 Jan, 09:05:00`. */
export function dayAndTime(time: number): string {
  const day = new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  return `${day}, ${new Date(time).toLocaleTimeString("en-GB")}`;
}
