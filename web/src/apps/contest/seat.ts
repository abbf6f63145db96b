import { useEffect, useMemo } from "preact/hooks";
import type { About } from "../../api/types";
import { ContestStore } from "../../store/contest";
import { type Dances, dancesOf } from "./dance-host";

/** What this browser keeps for the team that is logged in. */
export interface Seat {
  team: number;
  store: ContestStore;
  dances: Dances;
}

export function useSeat(about: About | undefined): Seat | undefined {
  const team = about?.is_organiser ? undefined : about?.account?.id;
  const seat = useMemo(() => {
    if (!about || team === undefined) return undefined;
    const store = new ContestStore(about.id, team);
    return { team, store, dances: dancesOf(store.id) };
  }, [about?.id, team]);
  useEffect(() => () => seat?.dances.close(), [seat]);
  return seat;
}
