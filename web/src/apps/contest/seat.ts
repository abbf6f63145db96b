import { useEffect, useMemo } from "preact/hooks";
import type { About } from "../../api/types";
import { ContestStore } from "../../store/contest";
import { recoverAll } from "../../store/recovery";
import { type Dances, dancesOf } from "./dance-host";

/** What this browser keeps for the team that is logged in. */
export interface Seat {
  /** Whether drafts of format 1 may be this contest's. */
  hasOldDrafts: boolean;
  store: ContestStore;
  dances: Dances;
}

export function useSeat(about: About | undefined): Seat | undefined {
  const team = about?.is_organiser ? undefined : about?.account?.id;
  const seat = useMemo(() => {
    if (!about || team === undefined) return undefined;
    const store = new ContestStore(about.id, team);
    return { hasOldDrafts: about.is_upgraded, store, dances: dancesOf(store.id) };
  }, [about?.id, team]);
  useEffect(() => {
    if (seat) void recoverAll(seat.store);
    return () => seat?.dances.close();
  }, [seat]);
  return seat;
}
