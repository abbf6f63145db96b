import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Achieved } from "../../api/types";
import { Alert } from "../../ui/Alert";
import { useLoad } from "../../ui/async";
import { api } from "./api";
import { everyMoment } from "./time";

const TURN_PAGE_MS = 8000;

export function Scoreboard(): JSX.Element {
  const { value: board, failure } = useLoad(api.scoreboard, [], everyMoment);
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
      <Alert of={failure} />
      {board && (
        <table class="list">
          <thead>
            <tr>
              <th>#</th>
              <th>Team</th>
              <th>Points</th>
              {board.problems.map(({ id, points }) => (
                <th key={id}>
                  {id}
                  <small>{points}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {board.teams.map(({ rank, name, points, results }) => (
              <tr key={name}>
                <td>{rank}</td>
                <th>{name}</th>
                <th>{points}</th>
                {board.problems.map(({ id }, index) => (
                  <Result key={id} of={results[index]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="row quiet">
        <span class="spring">
          ✓ solved, in this many commands · ♪ the best dance's notes hit · ★ the robot survived it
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

function Result({ of: result }: { of: Achieved | null }): JSX.Element {
  if (!result) return <td class="quiet">·</td>;
  const { shortest, dance } = result;
  return (
    <td class="achieved">
      ✓ in {shortest}
      {dance && (
        <small>
          {dance.cleared ? "★" : "♪"} {Math.floor((100 * dance.notes_hit) / dance.notes)}%
        </small>
      )}
    </td>
  );
}
