// A browser as the server sees one: a cookie, a cache, and six connections.
import { Agent, request } from "node:http";
import { brotliDecompressSync } from "node:zlib";

export class Browser {
  cookie = "";
  #agent = new Agent({ keepAlive: true, maxSockets: 6 });
  /** @type {Set<string>} */
  #cached = new Set();
  #port;

  /** @param {number} port */
  constructor(port) {
    this.#port = port;
  }

  /**
   * Load a page and the files that it names, and return its text.
   * @param {string} path
   */
  async open(path) {
    const page = await this.#text("GET", path);
    await this.download(page.match(/(?<=(?:href|src)=")\/static\/[^"]+/g) ?? []);
    return page;
  }

  /** @param {string[]} paths */
  async download(paths) {
    const missing = [...new Set(paths)].filter((path) => !this.#cached.has(path));
    for (const path of missing) this.#cached.add(path);
    await Promise.all(missing.map((path) => this.#send("GET", path)));
  }

  /**
   * @param {string} path
   * @param {object | string} body
   */
  async post(path, body) {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    return JSON.parse(await this.#text("POST", path, text));
  }

  /** @type {(method: string, path: string, body?: string) => Promise<string>} */
  async #text(method, path, body) {
    /** @type {Buffer[]} */
    const parts = [];
    const { headers } = await this.#send(method, path, body, (part) => parts.push(part));
    const whole = Buffer.concat(parts);
    return String(headers["content-encoding"] ? brotliDecompressSync(whole) : whole);
  }

  /**
   * Any refusal is an error.
   * @param {string} method
   * @param {string} path
   * @param {string} [body]
   * @param {(part: Buffer) => unknown} [onPart]
   * @returns {Promise<import("node:http").IncomingMessage>}
   */
  #send(method, path, body, onPart = () => {}) {
    const headers = { "Accept-Encoding": "br", Cookie: this.cookie };
    const options = { host: "127.0.0.1", port: this.#port, agent: this.#agent, method, headers };
    return new Promise((resolve, reject) => {
      const sent = request({ ...options, path }, (answer) => {
        this.cookie = answer.headers["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
        answer.on("data", onPart).on("error", reject);
        answer.on("end", () => {
          if (Number(answer.statusCode) < 300) resolve(answer);
          else reject(new Error(`${method} ${path} answered ${answer.statusCode}`));
        });
      });
      sent.on("error", reject).end(body);
    });
  }
}
