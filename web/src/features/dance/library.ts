import { bytes, json, path } from "../../api/http";
import type { Arrow, Songs } from "../../api/types";
import { danceEngine } from "../../engine/dance";

/** The built-in songs, which the engine makes when they are wanted, and those of a server's folder. */
export class Library {
  private own: Songs["songs"] | undefined;

  constructor(private readonly isPlayground: boolean) {}

  async builtIn(): Promise<Songs["songs"]> {
    this.own ??= await danceEngine.songs();
    return this.own;
  }

  async fromFolder(): Promise<Songs> {
    return this.isPlayground ? json("GET", "api/songs") : { is_scanning: false, songs: [] };
  }

  async arrows(song: string, chart: number): Promise<Arrow[]> {
    if (await this.isBuiltIn(song)) return danceEngine.arrows(song, chart);
    return json("GET", path`api/songs/${song}/charts/${chart}/arrows`);
  }

  async audio(song: string, chart: number, signal?: AbortSignal): Promise<ArrayBuffer> {
    if (await this.isBuiltIn(song)) return (await danceEngine.audio(song)).buffer;
    return bytes(path`api/songs/${song}/charts/${chart}/audio`, { signal });
  }

  private async isBuiltIn(song: string): Promise<boolean> {
    return (await this.builtIn()).some(({ id }) => id === song);
  }
}
