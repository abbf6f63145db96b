// Servers that stand between a browser and Eralk's files or Eralk's own server.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { CORRIDOR, Folder } from "./harness.js";

async function listen(context, handle) {
  const server = http.createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** The least that a static host knows: no type for WebAssembly, no compression, no other header. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A plain file server over a folder's `www/`, where sites are published. */
export class StaticHost extends Folder {
  /** The paths of the files that were asked for. */
  served = [];

  static async start(context, files) {
    const host = new StaticHost(context, files);
    host.origin = await listen(context, (request, reply) => {
      const name = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html");
      const file = host.path(`www${name}`);
      if (!fs.existsSync(file)) return reply.writeHead(404).end();
      host.served.push(`www${name}`);
      const type = TYPES[path.extname(file)] ?? "application/octet-stream";
      reply.writeHead(200, { "content-type": type }).end(fs.readFileSync(file));
    });
    return host;
  }

  /** Publishes a site at a subpath, and gives its address. */
  publish(subpath, options = "") {
    const complaint = this.run(`site www/${subpath} --force ${options}`.trim());
    if (complaint.includes("error")) throw new Error(complaint);
    return `${this.origin}${subpath}/`;
  }

  /** Publishes the built-in course, with a corridor for each large maze, whose par takes seconds. */
  publishCourse(options = "") {
    this.run("init class");
    const large = "class/Inputs/{matrix,place,sortp}_n{10,30,100}.in";
    for (const file of fs.globSync(large, { cwd: this.root })) this.write(file, CORRIDOR);
    return this.publish("eralk", `--from class ${options}`);
  }
}

/** A reverse proxy at `/under/here/`. Set `loses` to a pattern, and the next such reply is lost. */
export async function proxyTo(context, target) {
  const proxy = { loses: null };
  const PREFIX = "/under/here/";
  const origin = await listen(context, (request, reply) => {
    if (!request.url.startsWith(PREFIX)) return reply.writeHead(404).end();
    const { method, headers } = request;
    const onward = http.request(target + request.url.slice(PREFIX.length), { method, headers });
    onward.on("error", () => reply.headersSent || reply.writeHead(502).end());
    onward.on("response", (answer) => {
      if (!proxy.loses?.test(`${method} ${request.url}`)) {
        return answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
      }
      proxy.loses = null;
      answer.resume();
      reply.writeHead(504).end();
    });
    request.pipe(onward);
  });
  return Object.assign(proxy, { url: origin + PREFIX.slice(1) });
}
