/** Such as `1,000`. Setting up `toLocaleString` would hold up a page's first picture. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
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
