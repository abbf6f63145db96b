import { bytes, json } from "../../api/http";
import type { Course, SiteManifest, SitePuzzle } from "../../api/types";
import { Failure } from "../../model/failure";
import type { Bytes } from "../../model/source";

const FORMAT = 1;

/** The puzzles that `eralk site` wrote beside the page. */
export class Published {
  private constructor(private manifest: SiteManifest) {}

  static async load(): Promise<Published> {
    return new Published(await fetchManifest());
  }

  get hasSolver(): boolean {
    return this.manifest.has_solver;
  }

  get course(): Course | null {
    return this.manifest.course;
  }

  get puzzles(): SitePuzzle[] {
    return this.manifest.puzzles;
  }

  find(name: string): SitePuzzle | undefined {
    return this.puzzles.find((puzzle) => puzzle.name === name);
  }

  async file({ maze_version }: SitePuzzle): Promise<Bytes> {
    try {
      return new Uint8Array(await bytes(`puzzles/${maze_version}.in`));
    } catch (error) {
      // The site may have been published again since the page was opened.
      if (Failure.of(error).status === 404) this.manifest = await fetchManifest();
      throw error;
    }
  }
}

async function fetchManifest(): Promise<SiteManifest> {
  const manifest = await json<SiteManifest>("GET", "site.json", undefined, { cache: "no-cache" });
  if (manifest.format === FORMAT) return manifest;
  throw new Failure({ message: "this site has been renewed", help: "reload the page" });
}
