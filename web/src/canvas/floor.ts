// The walls and items in view. The cost follows the canvas's size, however large the maze is.

import { WALL } from "../api/types";
import * as art from "./art";
import type { Camera } from "./camera";
import type { Palette } from "./palette";
import type { Scene } from "./scene";

/** Below this many pixels a cell is a plain square of colour. */
export const DETAIL_SCALE = 13;
const MOST_SPRITES = 500;

export class Floor {
  private readonly squares = new OffscreenCanvas(1, 1);
  private readonly sprites = new Map<string, OffscreenCanvas>();
  private spriteSize = 0;

  constructor(readonly palette: Palette) {}

  paint(pen: art.Pen, camera: Camera, scene: Scene): void {
    const { left, top, right, bottom } = camera.visible;
    if (right <= left || bottom <= top) return;
    const isDetailed = camera.scale >= DETAIL_SCALE;
    this.paintSquares(pen, camera, scene, isDetailed);
    if (isDetailed) this.paintSprites(pen, camera, scene);
  }

  /** One pixel for each cell, or for every few cells when they are smaller than pixels. */
  private paintSquares(pen: art.Pen, camera: Camera, scene: Scene, isFloorOnly: boolean): void {
    const { cells, maze } = scene;
    const { right, bottom, ...corner } = camera.visible;
    // An odd stride, because many mazes repeat every second cell.
    const stride = Math.ceil(1 / camera.scale) | 1;
    const [left, top] = [corner.left, corner.top].map((edge) => edge - (edge % stride));
    const [across, down] = [right - left, bottom - top].map((cells) => Math.ceil(cells / stride));
    const image = new ImageData(across, down);
    const pixels = new Uint32Array(image.data.buffer);
    const [floor, floorAlt, wall, item, missing, extra] = (
      ["floor", "floorAlt", "wall", "item", "missing", "fault"] as const
    ).map((name) => pixel(this.palette[name]));
    const wanted = scene.showsGoal ? maze.wanted : null;
    for (let y = 0, out = 0; y < down; y++) {
      for (
        let x = 0, cell = (top + y * stride) * maze.width + left;
        x < across;
        x++, cell += stride
      ) {
        const items = cells[cell];
        if (isFloorOnly) pixels[out++] = (left + x + top + y) % 2 ? floorAlt : floor;
        else if (items === WALL) pixels[out++] = wall;
        else if (wanted && wanted[cell] !== items)
          pixels[out++] = wanted[cell] > items ? missing : extra;
        else pixels[out++] = items > 0 ? item : floor;
      }
    }
    Object.assign(this.squares, { width: across, height: down });
    this.squares.getContext("2d")?.putImageData(image, 0, 0);
    const { x, y } = camera.toScreen({ x: left, y: top });
    pen.imageSmoothingEnabled = camera.scale < 2;
    pen.drawImage(this.squares, x, y, across * stride * camera.scale, down * stride * camera.scale);
  }

  private paintSprites(pen: art.Pen, camera: Camera, scene: Scene): void {
    const { cells, maze } = scene;
    const { left, top, right, bottom } = camera.visible;
    const size = Math.ceil(camera.scale * camera.density);
    if (size !== this.spriteSize || this.sprites.size > MOST_SPRITES) this.sprites.clear();
    this.spriteSize = size;
    const origin = camera.toScreen({ x: 0, y: 0 });
    const onPixel = (start: number, cells: number) =>
      Math.round((start + cells * camera.scale) * camera.density);

    // Sprites are copied pixel for pixel, which is quickest and leaves no seams.
    pen.save();
    pen.resetTransform();
    for (let row = top; row < bottom; row++) {
      for (let col = left, cell = row * maze.width + left; col < right; col++, cell++) {
        const items = cells[cell];
        const wanted = scene.showsGoal && maze.wanted && items !== WALL ? maze.wanted[cell] : items;
        const [isStart, isEnd] = [cell === maze.start, cell === maze.end];
        if (items === 0 && wanted === 0 && !isStart && !isEnd) continue;
        const isTakenEdge = maze.head.is_graph && !isEnd && items < wanted;
        const sprite = this.sprite({ items, wanted, isStart, isEnd, isTakenEdge });
        pen.drawImage(sprite, onPixel(origin.x, col), onPixel(origin.y, row));
      }
    }
    pen.restore();
  }

  private sprite(look: CellLook): OffscreenCanvas {
    const key = `${look.items} ${look.wanted} ${+look.isStart}${+look.isEnd}${+look.isTakenEdge}`;
    let sprite = this.sprites.get(key);
    if (!sprite) {
      sprite = new OffscreenCanvas(this.spriteSize, this.spriteSize);
      const pen = sprite.getContext("2d") as art.Pen;
      pen.scale(this.spriteSize / 100, this.spriteSize / 100);
      pen.translate(50, 50);
      drawCell(pen, look, this.palette);
      this.sprites.set(key, sprite);
    }
    return sprite;
  }
}

interface CellLook {
  items: number;
  wanted: number;
  isStart: boolean;
  isEnd: boolean;
  isTakenEdge: boolean;
}

function drawCell(pen: art.Pen, look: CellLook, palette: Palette): void {
  const { items, wanted, isStart, isEnd, isTakenEdge } = look;
  if (items === WALL) {
    art.wall(pen, palette);
    return;
  }
  if (items > 0) art.gem(pen, palette);
  else if (wanted > 0 && !isEnd) art.gemOutline(pen, isTakenEdge ? palette.quiet : palette.missing);
  if (isStart || isEnd) art.pad(pen, isStart, isEnd, items === 0, palette);
  if (items > 1) art.badge(pen, String(items), 30, 31, palette.ink, palette);
  const gap = Math.abs(wanted - items);
  if (gap > 0 && !isTakenEdge) {
    const [sign, colour] = wanted > items ? ["+", palette.missing] : ["−", palette.fault];
    art.badge(pen, gap > 1 ? sign + gap : sign, 31, -31, colour, palette);
  }
}

/** `#rrggbb` as the four bytes of an opaque pixel. */
function pixel(colour: string): number {
  const bytes = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}
