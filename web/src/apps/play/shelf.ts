import type { Course, Listing } from "../../api/types";
import { outlineOf, type Section } from "../../features/course/outline";
import { Failure, NO_ANSWER } from "../../model/failure";
import type { Store } from "../../store/store";

/** What a store holds at one moment. */
export interface Shelf {
  listing: Listing;
  course: Course | null;
  /** What is wrong with `course.toml`. The puzzles are then listed without it. */
  mistake: Failure | null;
  outline: Section[];
  /** Whether pupils may see par's program. */
  showsSolutions: boolean;
}

/** Looks at a store again. What has not changed keeps its identity, so that nothing is drawn anew for it. */
export async function lookAt(store: Store, isPlayground: boolean, before?: Shelf): Promise<Shelf> {
  const listing = await store.list();
  if (before && JSON.stringify(before.listing) === JSON.stringify(listing)) return before;
  const isSameCourse = before?.listing.course_version === listing.course_version;
  const { course, mistake } = before && isSameCourse ? before : await readCourse(store, listing);
  // A folder with no course is a player's own. A site is somebody's pupils'.
  const showsSolutions = course?.show_solutions ?? (isPlayground && !mistake);
  return { listing, course, mistake, outline: outlineOf(course, listing.puzzles), showsSolutions };
}

async function readCourse(
  store: Store,
  listing: Listing,
): Promise<Pick<Shelf, "course" | "mistake">> {
  try {
    return { course: listing.course_version === "" ? null : await store.course(), mistake: null };
  } catch (error) {
    const mistake = Failure.of(error);
    if (mistake.status === NO_ANSWER) throw mistake;
    return { course: null, mistake };
  }
}
