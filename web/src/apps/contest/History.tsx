// Lists of submissions and of dances, for a team and for the organisers.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Danced } from "../../api/types";
import { Alert } from "../../ui/Alert";
import { useAction, useLoad } from "../../ui/async";
import { link } from "../../ui/route";
import { sentence } from "../../ui/words";
import { api, type Filter } from "./api";
import { everyMoment, timeOfDay } from "./time";

interface Props {
  filter: Filter;
  isForOrganiser?: boolean;
}

interface Entry {
  id: number;
  at: number;
  team: string;
  problem: string;
}

interface ListProps<T> extends Props {
  kind: "submission" | "dance";
  load: (filter: Filter) => Promise<T[]>;
  columns: [heading: string, cell: (entry: T, reload: () => void) => ComponentChildren][];
}

const PAGE = 25;

function List<T extends Entry>({
  kind,
  load,
  columns,
  filter,
  isForOrganiser,
}: ListProps<T>): JSX.Element {
  const pages = useSignal<number[]>([]);
  const before = pages.value.at(-1);
  const { value, failure, reload } = useLoad(
    () => load({ ...filter, before, limit: PAGE + 1 }),
    [filter.team, filter.problem, before],
    everyMoment,
  );
  const entries = value?.slice(0, PAGE) ?? [];
  const whose: typeof columns = isForOrganiser
    ? [
        ["Team", ({ team }) => team],
        ["Problem", ({ problem }) => problem],
      ]
    : [];
  const all: typeof columns = [["Time", ({ at }) => timeOfDay(at)], ...whose, ...columns];
  return (
    <section class="fields" aria-label={`${sentence(kind)}s`}>
      <Alert of={failure} />
      {value?.length === 0 ? (
        <p class="quiet">No {kind}s yet.</p>
      ) : (
        <table class="list">
          <thead>
            <tr>
              {all.map(([heading]) => (
                <th key={heading}>{heading}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <tr key={entry.id}>
                {all.map(([heading, cell]) => (
                  <td key={heading}>{cell(entry, reload)}</td>
                ))}
                <td>
                  <a href={link("replay", kind, entry.id)}>Replay</a>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div class="row">
        {before && (
          <button
            type="button"
            onClick={() => {
              pages.value = pages.value.slice(0, -1);
            }}
          >
            Newer
          </button>
        )}
        {value?.[PAGE] && (
          <button
            type="button"
            onClick={() => {
              pages.value = [...pages.value, entries[PAGE - 1].id];
            }}
          >
            Older
          </button>
        )}
      </div>
    </section>
  );
}

export function Submissions(props: Props): JSX.Element {
  return (
    <List
      {...props}
      kind="submission"
      load={api.submissions}
      columns={[
        [
          "Submission",
          ({ verdict, reasons }) =>
            verdict === "success" ? <span class="yes">✓ Solved</span> : `✗ ${sentence(reasons[0])}`,
        ],
        ["Commands", ({ commands }) => commands],
      ]}
    />
  );
}

function whetherItCounts({ counts, cleared, is_struck_out }: Danced): string {
  if (is_struck_out) return "Struck out";
  if (!counts) return "Not confirmed yet";
  return cleared ? "Yes" : "No points";
}

export function Dances(props: Props): JSX.Element {
  const action = useAction();
  // Each button does one thing, and stays where it is, so a double click does it twice and no more.
  const rule = ({ id }: Danced, counts: boolean, isSo: boolean, reload: () => void) => (
    <button
      type="button"
      class="small"
      disabled={isSo}
      onClick={() => action.run(() => api.setCounts(id, counts).then(reload))}
    >
      {counts ? "Confirm" : "Strike out"}
    </button>
  );
  const ruling: ListProps<Danced>["columns"][number] = [
    "Ruling",
    (dance, reload) => (
      <span class="row">
        {rule(dance, true, dance.counts, reload)}
        {rule(dance, false, dance.is_struck_out, reload)}
      </span>
    ),
  ];
  return (
    <>
      <Alert of={action.failure.value} />
      <List
        {...props}
        kind="dance"
        load={api.dances}
        columns={[
          [
            "Dance",
            ({ cleared }) => (cleared ? <span class="yes">✓ Cleared</span> : "✗ Not cleared"),
          ],
          ["Song", ({ song, difficulty }) => `${song}, ${difficulty}`],
          ["On", ({ device }) => (device ? sentence(device) : "")],
          ["Notes", ({ notes, notes_hit }) => `${notes_hit}/${notes}`],
          ["Counts", whetherItCounts],
          ...(props.isForOrganiser ? [ruling] : []),
        ]}
      />
    </>
  );
}
