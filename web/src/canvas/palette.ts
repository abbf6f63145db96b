const LIGHT = {
  floor: "#fbf8f0",
  floorAlt: "#f3eee1",
  wall: "#56627f",
  wallTop: "#6b7896",
  item: "#f5a623",
  itemEdge: "#8a5200",
  start: "#2f6fdb",
  end: "#178a4c",
  trail: "#1fb5ad",
  missing: "#7a3fd1",
  fault: "#d12f3f",
  ink: "#16203a",
  paper: "#ffffff",
  quiet: "#5b6478",
  backdrop: "#e9ebf1",
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  floor: "#1b2133",
  floorAlt: "#20273c",
  wall: "#48547a",
  wallTop: "#5a6892",
  item: "#ffb93e",
  itemEdge: "#5c3700",
  start: "#7fb0ff",
  end: "#4fd68c",
  trail: "#35d6cd",
  missing: "#c29bff",
  fault: "#ff7480",
  ink: "#eef1f8",
  paper: "#11151f",
  quiet: "#a3acc2",
  backdrop: "#11151f",
};

export function paletteFor(isDark: boolean): Palette {
  return isDark ? DARK : LIGHT;
}
