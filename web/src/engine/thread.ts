import { Failure, NO_ANSWER } from "../model/failure";
import type { Calls, Reply, Request } from "./messages";

interface Options {
  /** A call that is no longer wanted is dropped, unless it has begun. */
  signal?: AbortSignal;
  /** Ends it even then, with its worker. */
  interrupts?: boolean;
  /** Buffers among the arguments that the worker may take over. */
  transfer?: ArrayBuffer[];
}

const CRASHED = {
  message: "the engine ran out of memory on this",
  help: "your work is safe. Try a smaller puzzle or a shorter program, or use the command line",
};
const NOT_LOADED = {
  message: "a part of the page could not be loaded",
  help: "check the connection, or reload the page",
};

/** A WebAssembly module in a worker. It takes one call at a time, and starts afresh after a crash. */
export class Thread<Own extends Calls> {
  private worker: Worker | null = null;
  private loading: Promise<WebAssembly.Module> | null = null;
  private module: WebAssembly.Module | null = null;
  private unanswered = 0;
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly spawn: () => Worker,
    private readonly compile: () => Promise<WebAssembly.Module>,
  ) {}

  /** Starts the worker and loads the module, unless that is done. */
  async load(): Promise<WebAssembly.Module> {
    this.start();
    this.loading ??= this.compile().catch(() => {
      this.loading = null;
      throw new Failure(NOT_LOADED, NO_ANSWER);
    });
    this.module = await this.loading;
    return this.module;
  }

  /** An idle worker has the call before this returns, so it works while the page is busy. */
  call<Name extends keyof Own & string>(
    name: Name,
    args: Parameters<Own[Name]>,
    options: Options = {},
  ): Promise<Awaited<ReturnType<Own[Name]>>> {
    const send = async () => {
      options.signal?.throwIfAborted();
      const module = this.module ?? (await this.load());
      options.signal?.throwIfAborted();
      return this.ask({ module, name, args }, options);
    };
    const isIdle = this.unanswered++ === 0;
    const answer = (isIdle ? send() : this.latest.then(send)).finally(() => this.unanswered--);
    this.latest = answer.then(
      () => {},
      () => {},
    );
    return answer as Promise<Awaited<ReturnType<Own[Name]>>>;
  }

  private start(): Worker {
    if (this.worker) return this.worker;
    const worker = this.spawn();
    worker.addEventListener("error", () => this.worker === worker && this.stop());
    this.worker = worker;
    return worker;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = null;
  }

  private ask(request: Request, { signal, interrupts, transfer }: Options): Promise<unknown> {
    const worker = this.start();
    const listening = new AbortController();
    const answer = new Promise((resolve, reject) => {
      const end = (error: unknown) => {
        this.stop();
        reject(error);
      };
      const onReply = ({ data: reply }: MessageEvent<Reply>) => {
        if (reply.kind === "crash") return end(new Failure(CRASHED));
        if (reply.kind === "failure") return reject(new Failure(reply.body));
        if (reply.isBloated) this.stop();
        resolve(reply.value);
      };
      worker.addEventListener("message", onReply, listening);
      worker.addEventListener("error", () => end(new Failure(NOT_LOADED, NO_ANSWER)), listening);
      if (interrupts) signal?.addEventListener("abort", () => end(signal.reason), listening);
      worker.postMessage(request, { transfer });
    });
    return answer.finally(() => listening.abort());
  }
}
