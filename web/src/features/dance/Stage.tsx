import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { sceneAt } from "../../canvas/scene";
import { Viewport } from "../../canvas/viewport";
import { catalog } from "../../engine/catalog";
import { prefersStill } from "../../ui/theme";
import { counted } from "../../ui/words";
import { COUNT_IN, COUNT_SECONDS } from "./audio";
import { PANELS, usePresses } from "./input/presses";
import { LANE_WIDTH, paintLane } from "./lane";
import { Menu } from "./menus/Menu";
import { scrollSpeed } from "./settings";
import type { Show } from "./show";
import { type Batch, batchAtHand, bounceAt } from "./spectacle";

interface Props {
  show: Show;
  title: string;
  onOver: () => void;
  onQuit: () => void;
}

const JUDGE_EVERY_MS = 10;

export function Stage({ show, title, onOver, onQuit }: Props): JSX.Element {
  const maze = useRef<HTMLCanvasElement>(null);
  const lanes = useRef<HTMLDivElement>(null);
  const viewport = useMemo(() => new Viewport(), []);
  const showing = useSignal({
    ...show.robot.at(Number.NEGATIVE_INFINITY),
    timeline: show.robot.timeline,
  });
  const count = useSignal(0);
  const bounce = useSignal(0);
  const batch = useSignal(batchAtHand(show.robot.cues, show.dancers));
  const progress = useSignal(0);
  useLayoutEffect(() => guardLeaving(() => show.pause("To leave, give up the dance.")), []);

  useLayoutEffect(() => {
    const detach = viewport.attach(maze.current as HTMLCanvasElement, () => {
      const { timeline, step, glideMs, isAstray } = showing.value;
      const { robot, ...scene } = sceneAt(timeline, step, glideMs, isAstray);
      return { ...scene, robot: robot && { ...robot, bounce: bounce.value }, showsGoal: true };
    });
    let frame = 0;
    const draw = () => {
      frame = requestAnimationFrame(draw);
      const { seconds, countIn } = show.now;
      // After a stall a frame may come before the timer, and the robot must know of each miss.
      show.advance();
      lanes.current?.querySelectorAll("canvas").forEach((canvas, player) => {
        drawLane(canvas, show, player, seconds);
      });
      const next = { ...show.robot.at(seconds), timeline: show.robot.timeline };
      if (next.step !== showing.value.step || next.timeline !== showing.value.timeline)
        showing.value = next;
      if (!prefersStill.matches) bounce.value = bounceAt(show.dancers[0].targets, seconds);
      const atHand = batchAtHand(show.robot.cues, show.dancers);
      if (JSON.stringify(atHand) !== JSON.stringify(batch.peek())) batch.value = atHand;
      count.value = Math.min(COUNT_IN, Math.ceil(countIn / COUNT_SECONDS));
      progress.value = seconds;
    };
    const timer = setInterval(() => {
      show.advance();
      if (show.isOver) onOver();
    }, JUDGE_EVERY_MS);
    const stop = new AbortController();
    addEventListener("blur", () => show.pause("The window lost focus."), stop);
    addEventListener("gamepaddisconnected", () => show.pause("A pad was unplugged."), stop);
    document.addEventListener("visibilitychange", () => show.pause("The page was hidden."), stop);
    show.play();
    if (!document.hasFocus()) show.pause("The window lost focus.");
    draw();
    return () => {
      stop.abort();
      clearInterval(timer);
      cancelAnimationFrame(frame);
      detach();
      show.stop();
    };
  }, [show]);

  const { timeline, step, isAstray } = showing.value;
  const reason = show.pausedFor.value;
  return (
    <div class={`dance-stage players-${show.dancers.length}`}>
      <canvas ref={maze} class="floor" aria-label="The maze" />
      <div ref={lanes} class="lanes">
        {show.dancers.map((_, player) => (
          <canvas key={`player ${player + 1}`} aria-label={`Player ${player + 1}'s arrows`} />
        ))}
      </div>
      <div class={`now ${isAstray ? "astray" : ""}`}>
        <output aria-label="Command" aria-live="off">
          {isAstray && <strong>⚠ Astray! Random: </strong>}
          <code>{step > 0 ? catalog().commands[timeline.at(step).command].name : "Ready"}</code>
        </output>
        <span>
          {step} of {timeline.length} · {title}
        </span>
        <progress aria-label="Song" max={show.lastNote} value={progress} />
      </div>
      <BatchMeter batch={batch} />
      {count.value > 0 && (
        <div class="count" role="timer">
          {count.value}
        </div>
      )}
      {reason === null ? (
        <Steps show={show} />
      ) : (
        <div class="paused">
          <Pause reason={reason} onResume={() => show.play()} onQuit={onQuit} />
        </div>
      )}
    </div>
  );
}

/** Has the browser's Back call `onBack`, and closing the tab ask first. Gives the way to stop. */
function guardLeaving(onBack: () => void): () => void {
  const DANCING = "dancing";
  const stop = new AbortController();
  const address = location.href;
  const stay = () => {
    if (location.href !== address) return;
    history.pushState(DANCING, "");
    onBack();
  };
  history.pushState(DANCING, "");
  addEventListener("popstate", stay, stop);
  addEventListener("beforeunload", (event) => event.preventDefault(), stop);
  return () => {
    stop.abort();
    if (history.state === DANCING) history.back();
  };
}

function BatchMeter({ batch }: { batch: ReadonlySignal<Batch> }): JSX.Element {
  const { firstStep, lastStep, isSafe, notes, left } = batch.value;
  const commands =
    firstStep === lastStep ? `Command ${firstStep}` : `Commands ${firstStep}–${lastStep}`;
  const chances = left === 0 ? "✗ lost" : `${counted(left, "chance")} left`;
  return (
    <output
      class={`batch ${isSafe ? "safe" : left < notes ? "at-risk" : ""}`}
      style={{ "--share": isSafe ? 1 : left / notes }}
      aria-label="Batch"
      aria-live="off"
    >
      {commands}: {isSafe ? "✓ safe" : chances}
    </output>
  );
}

function Pause({
  reason,
  onResume,
  onQuit,
}: {
  reason: string;
  onResume: () => void;
  onQuit: () => void;
}): JSX.Element {
  const isAsking = useSignal(false);
  // The question is a new menu, so stray steps find "Go on" under them again.
  return (
    <Menu
      key={isAsking.value}
      onBack={onResume}
      quietMs={500}
      title={isAsking.value ? "Give up this dance?" : "Paused"}
    >
      <p>{isAsking.value ? "It will not be recorded." : reason}</p>
      <button type="button" class="primary" onClick={onResume}>
        Go on
      </button>
      <button
        type="button"
        onClick={
          isAsking.value
            ? onQuit
            : () => {
                isAsking.value = true;
              }
        }
      >
        Give up
      </button>
    </Menu>
  );
}

/** While it shows, the pads dance instead of working a menu. */
function Steps({ show }: { show: Show }): null {
  usePresses((press) => {
    press.event?.preventDefault();
    if (press.event?.repeat) return;
    if (PANELS.includes(press.action)) show.step(press);
    else if (press.isPressed && press.action === "back") show.pause("Take a breath.");
  });
  return null;
}

function drawLane(canvas: HTMLCanvasElement, show: Show, player: number, seconds: number): void {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
    Math.round(size * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const [pen, scale] = [canvas.getContext("2d"), width / LANE_WIDTH];
  if (!pen || scale === 0) return;
  pen.reset();
  pen.scale(scale, scale);
  paintLane(pen, show.dancers[player], seconds, scrollSpeed.value, height / scale);
}
