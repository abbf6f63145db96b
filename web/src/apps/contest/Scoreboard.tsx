import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Achieved, Column, Standing } from "../../api/types";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { api } from "./api";
import { everyMoment, timeOfDay } from "./time";

const TURN_PAGE_MS = 8000;

export function Scoreboard({ canReveal }: { canReveal: boolean }): JSX.Element {
  const { value: board, failure, reload } = useLoad(api.scoreboard, [], everyMoment);
  const action = useAction();
  const scroller = useRef<HTMLDivElement>(null);
  const isProjected = useSignal(false);
  useEffect(() => {
    const onChange = () => {
      isProjected.value = document.fullscreenElement !== null;
      scroller.current?.scrollTo({ top: 0 });
    };
    // Nobody is there to scroll a projector.
    const turnPage = () => {
      const box = scroller.current;
      if (!box || !isProjected.value) return;
      const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
      box.scrollTo({
        top: isAtEnd ? 0 : box.scrollTop + box.clientHeight * 0.75,
        behavior: "smooth",
      });
    };
    const timer = setInterval(turnPage, TURN_PAGE_MS);
    document.addEventListener("fullscreenchange", onChange);
    return () => {
      clearInterval(timer);
      document.removeEventListener("fullscreenchange", onChange);
    };
  }, []);

  return (
    <div class="scoreboard" ref={scroller}>
      <Alert of={action.failure.value ?? (board ? null : failure)} />
      {board?.frozen_at && (
        <p class="banner row">
          <strong class="spring">
            ❄ Frozen at {timeOfDay(board.frozen_at)}. Teams still score.
          </strong>
          {canReveal && (
            <button type="button" onClick={() => action.run(() => api.reveal().then(reload))}>
              Reveal the results
            </button>
          )}
        </p>
      )}
      {board && (
        <table class="list board" style={{ "--columns": board.problems.length }}>
          <thead>
            <tr>
              <th>#</th>
              <th>Team</th>
              <th>Points</th>
              {board.problems.map(({ id, title, points }) => (
                <th key={id} title={title || id}>
                  <span dir="auto">{title || id}</span>
                  <small>{points}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {board.teams.map((team) => (
              <tr key={team.id}>
                <td>{team.rank}</td>
                <th title={team.name} dir="auto">
                  {team.name}
                </th>
                <Total of={team} />
                {board.problems.map((column, index) => (
                  <Result key={column.id} of={team.results[index]} column={column} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="row quiet">
        <span class="spring">
          ✓ solved, with its commands where all have the same maze · ♪ the best dance's notes hit ·
          ★ the robot survived it
        </span>
        {!isProjected.value && document.fullscreenEnabled && (
          <button type="button" onClick={() => document.documentElement.requestFullscreen()}>
            Project
          </button>
        )}
      </p>
    </div>
  );
}

export function Total({ of: { points, bonuses } }: { of: Standing }): JSX.Element {
  const signed = (points: number) => `${points < 0 ? "" : "+"}${points}`;
  const reasons = bonuses.map(({ points, reason }) => `${signed(points)} ${reason}`).join("\n");
  return (
    <th>
      {points}
      {reasons && (
        <small title={reasons}>
          {signed(bonuses.reduce((sum, it) => sum + it.points, 0))} bonus
        </small>
      )}
    </th>
  );
}

function Result({ of: result, column }: { of: Achieved | null; column: Column }): JSX.Element {
  if (!result) return <td class="quiet">·</td>;
  const { points, shortest, dance } = result;
  const isByLength = column.scoring === "length";
  const length = column.is_shared ? shortest : "";
  return (
    <td class={`achieved ${isByLength && shortest === column.record ? "record" : ""}`}>
      {isByLength ? points : "✓"}
      <small>
        {length}
        {dance &&
          ` ${dance.cleared ? "★" : "♪"}${Math.floor((100 * dance.notes_hit) / dance.notes)}%`}
      </small>
    </td>
  );
}
