import { impatient, json, noAnswer, path, send, versionOf, withQuery } from "../api/http";
import type { Course, DanceResult, Listing } from "../api/types";
import type { PuzzleFile } from "../model/maze";
import type { Bytes } from "../model/source";
import { HttpPrograms } from "./http-programs";
import { type OwnCourse, puzzlePath, type Store } from "./store";

/** The play folder that `eralk play` serves. */
export class FolderStore extends HttpPrograms implements Store {
  private constructor(
    readonly id: string,
    private firstListing: Listing | null,
  ) {
    super();
  }

  static async open(): Promise<FolderStore> {
    const listing = await fetchListing();
    return new FolderStore(listing.folder_id, listing);
  }

  async list(): Promise<Listing> {
    const listing = this.firstListing ?? (await fetchListing());
    this.firstListing = null;
    return listing;
  }

  async setUp(): Promise<void> {
    await json("POST", "api/setup");
  }

  async puzzle(name: string): Promise<PuzzleFile> {
    const reply = await send("GET", path`api/puzzles/${name}/maze`);
    const bytes = await reply.blob().catch(noAnswer);
    return { path: puzzlePath(name), version: versionOf(reply), bytes };
  }

  async savePuzzle(name: string, file: Bytes, base?: string): Promise<void> {
    const query = base === undefined ? "" : path`?base=${base}`;
    await json("PUT", path`api/puzzles/${name}/maze` + query, new Blob([file]));
  }

  async course(): Promise<Course | null> {
    return (await this.ownCourse()).course;
  }

  async ownCourse(): Promise<OwnCourse> {
    const reply = await send("GET", "api/course");
    return { course: await reply.json().catch(noAnswer), version: versionOf(reply), isWhole: true };
  }

  async saveCourse(course: Course, base: string): Promise<void> {
    await send("PUT", path`api/course?base=${base}`, course);
  }

  addResult(id: string, result: DanceResult): Promise<string> {
    return json("PUT", path`api/results/${id}`, result, impatient());
  }

  protected programAddress(name: string, query?: Record<string, string>): string {
    return withQuery(path`api/puzzles/${name}/program`, query);
  }

  protected historyAddress(name: string, rest: string): string {
    return path`api/puzzles/${name}/history` + rest;
  }
}

function fetchListing(): Promise<Listing> {
  return json("GET", "api/puzzles", undefined, impatient());
}
