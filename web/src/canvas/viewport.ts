import { effect, signal } from "@preact/signals";
import type { Cell } from "../model/maze";
import { isDark } from "../ui/theme";
import { Camera, type Point } from "./camera";
import { Floor } from "./floor";
import { Glide } from "./glide";
import { paintScene } from "./paint";
import { paletteFor } from "./palette";
import type { Scene } from "./scene";

/** A maze that would be finer than this when fitted opens zoomed in on the robot instead. */
const SMALLEST_FIT = 6;

/** A canvas that shows a scene, and the view of it: pan, zoom and follow. */
export class Viewport {
  readonly follows = signal(true);
  readonly hovered = signal<Cell | null>(null);
  private canvas: HTMLCanvasElement | null = null;
  private camera: Camera | null = null;
  private scene: Scene | null = null;
  private palette = paletteFor(false);
  private floor = new Floor(this.palette);
  private readonly glide = new Glide();
  private frame = 0;
  /** Until the player moves the view, it is chosen again when the canvas changes size. */
  private isUntouched = true;
  /** Where the robot was when the view last followed it. Until it moves on, the view is the player's. */
  private followed: Point | null = null;

  /** Draws on the canvas whenever a signal that `scene` reads changes. Gives the way to stop. */
  attach(canvas: HTMLCanvasElement, scene: () => Scene): () => void {
    this.canvas = canvas;
    const resizing = new ResizeObserver(() => this.paint());
    resizing.observe(canvas);
    const stop = effect(() => {
      const palette = paletteFor(isDark.value);
      if (palette !== this.palette) [this.palette, this.floor] = [palette, new Floor(palette)];
      this.scene = scene();
      if (!this.follows.value) this.followed = null;
      this.repaint();
    });
    return () => {
      stop();
      resizing.disconnect();
      this.canvas = null;
    };
  }

  cellAt(point: Point): Cell | null {
    return this.camera?.cellAt(point) ?? null;
  }

  fit(): void {
    this.move((camera) => camera.fit());
  }

  /** Zooms on a point or, given none, on the middle of the view with the robot kept in it. */
  zoom(factor: number, at?: Point): void {
    if (!at) this.followed = null;
    this.move((camera) => camera.zoom(factor, at));
  }

  pan(right: number, down: number): void {
    this.follows.value = false;
    this.move((camera) => camera.pan(right, down));
  }

  /** Brings a cell into view. If that takes panning, the view stops following the robot. */
  reveal(cell: Cell): void {
    this.move((camera) => {
      const before = camera.centre;
      camera.reveal(camera.middleOf(cell));
      if (before.x !== camera.centre.x || before.y !== camera.centre.y) this.follows.value = false;
    });
  }

  private move(change: (camera: Camera) => void): void {
    if (this.camera) change(this.camera);
    this.isUntouched = false;
    this.repaint();
  }

  private repaint(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas, scene } = this;
    const pen = canvas?.getContext("2d", { alpha: false });
    if (!canvas || !scene || !pen || canvas.clientWidth * canvas.clientHeight === 0) return;
    const [now, camera, { robot }] = [performance.now(), this.cameraFor(canvas, scene), scene];
    const pose = robot
      ? this.glide.towards(
          { ...camera.middleOf(robot.cell), heading: robot.heading },
          robot.glideMs,
          now,
        )
      : null;
    if (pose && this.follows.peek()) {
      if (pose.x !== this.followed?.x || pose.y !== this.followed.y) camera.reveal(pose);
      this.followed = { x: pose.x, y: pose.y };
    }

    paintScene(pen, camera, scene, pose, this.floor);
    if (this.glide.isMoving(now)) this.repaint();
  }

  private cameraFor(canvas: HTMLCanvasElement, { maze }: Scene): Camera {
    const [old, width, height] = [this.camera, canvas.clientWidth, canvas.clientHeight];
    const isSameSize = old?.maze.width === maze.width && old.maze.height === maze.height;
    const camera = old?.maze === maze ? old : new Camera(maze);
    if (isSameSize) Object.assign(camera, { centre: old.centre, scale: old.scale });
    else this.isUntouched = true;
    Object.assign(camera, { width, height, density: devicePixelRatio });
    const isResized = canvas.width !== pixels(width) || canvas.height !== pixels(height);
    if (isResized) Object.assign(canvas, { width: pixels(width), height: pixels(height) });
    if (isResized || !isSameSize) this.followed = null;
    if (this.isUntouched && (isResized || !isSameSize)) {
      camera.fit();
      if (camera.scale < SMALLEST_FIT)
        Object.assign(camera, { scale: 24, centre: camera.middleOf(maze.start) });
    }
    this.camera = camera;
    return camera;
  }
}

function pixels(cssPixels: number): number {
  return Math.round(cssPixels * devicePixelRatio);
}
