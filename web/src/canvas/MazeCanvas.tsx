import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "../model/maze";
import { IconButton } from "../ui/IconButton";
import type { Point } from "./camera";
import type { Scene } from "./scene";
import type { Viewport } from "./viewport";

interface Props {
  viewport: Viewport;
  /** Keep its identity between renders. */
  scene: () => Scene;
  label: string;
  onClick?: (cell: Cell | null) => void;
  /** If given, dragging with the main button paints cells, and the other buttons pan. */
  onPaint?: (cell: Cell, isFirst: boolean) => void;
  /** More buttons, beside those for zooming. */
  children?: ComponentChildren;
  /** The maze stays fitted, with no buttons and no way to lose it by a slip of the finger. */
  isBare?: boolean;
  /** Drawn over the canvas. */
  overlay?: ComponentChildren;
}

const CLICK_PIXELS = 5;

export function MazeCanvas({
  viewport,
  scene,
  label,
  onClick,
  onPaint,
  children,
  isBare,
  overlay,
}: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drag = useRef<{ last: Point; travelled: number; paints: boolean } | null>(null);
  useLayoutEffect(
    () => viewport.attach(canvas.current as HTMLCanvasElement, scene),
    [viewport, scene],
  );

  const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const paint = (point: Point, isFirst: boolean) => {
    const cell = viewport.cellAt(point);
    if (cell !== null) onPaint?.(cell, isFirst);
  };
  const onPointerDown = (event: PointerEvent) => {
    canvas.current?.setPointerCapture(event.pointerId);
    drag.current = { last: pointOf(event), travelled: 0, paints: !!onPaint && event.button === 0 };
    if (drag.current.paints) paint(pointOf(event), true);
  };
  const onPointerMove = (event: PointerEvent) => {
    const [point, held] = [pointOf(event), drag.current];
    viewport.hovered.value = viewport.cellAt(point);
    if (!held) return;
    const [right, down] = [point.x - held.last.x, point.y - held.last.y];
    const length = Math.hypot(right, down);
    held.travelled += length;
    if (held.paints) {
      // A quick stroke skips cells between two events.
      for (let along = length % 4; along <= length && length > 0; along += 4) {
        paint(
          { x: held.last.x + (right * along) / length, y: held.last.y + (down * along) / length },
          false,
        );
      }
    } else if (held.travelled > CLICK_PIXELS && !isBare) {
      viewport.pan(right, down);
    }
    held.last = point;
  };
  const onPointerUp = (event: PointerEvent) => {
    if (drag.current && drag.current.travelled <= CLICK_PIXELS)
      onClick?.(viewport.cellAt(pointOf(event)));
    drag.current = null;
  };
  const onWheel = (event: WheelEvent) => {
    if (isBare) return;
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    viewport.zoom(Math.exp(-pixels / 400), pointOf(event));
  };

  return (
    <div class="maze">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={label}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={() => {
          drag.current = null;
        }}
        onPointerLeave={() => {
          viewport.hovered.value = null;
        }}
        onContextMenu={(event) => onPaint && event.preventDefault()}
        onWheel={onWheel}
      />
      {overlay}
      {!isBare && (
        <div class="maze-tools">
          <IconButton icon="plus" label="Zoom in" keys="+" onClick={() => viewport.zoom(1.4)} />
          <IconButton
            icon="minus"
            label="Zoom out"
            keys="-"
            onClick={() => viewport.zoom(1 / 1.4)}
          />
          <IconButton icon="fit" label="Fit the maze" keys="0" onClick={() => viewport.fit()} />
          {children}
        </div>
      )}
    </div>
  );
}
