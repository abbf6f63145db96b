import { impatient, json, noAnswer, path, send, text, versionOf } from "../api/http";
import type { Save, Saved, Version } from "../api/types";
import type { Source } from "../model/source";
import type { Program, ProgramStore } from "./store";

/** Programs and their histories on one of our servers. */
export abstract class HttpPrograms implements ProgramStore {
  abstract readonly id: string;

  async program(name: string): Promise<Program> {
    const reply = await send("GET", this.programAddress(name), undefined, impatient());
    return { text: await reply.text().catch(noAnswer), version: versionOf(reply) };
  }

  saveProgram(name: string, source: Source, save: Save): Promise<Saved> {
    const address = this.programAddress(name, { ...save, serial: String(save.serial) });
    return json("PUT", address, source.blob(), impatient());
  }

  history(name: string): Promise<Version[]> {
    return json("GET", this.historyAddress(name, ""), undefined, impatient());
  }

  version(name: string, id: string): Promise<string> {
    return text(this.historyAddress(name, path`/${id}`), impatient());
  }

  protected abstract programAddress(name: string, query?: Record<string, string>): string;
  protected abstract historyAddress(name: string, rest: string): string;
}
