// A whole lesson in one minute: 300 students at one address, under the default limits.
import { setTimeout as sleep } from "node:timers/promises";
import { Browser } from "./browser.js";
import { Client } from "./client.js";
import { cpuMicroseconds, percentile } from "./measure.js";

/** @import { Target } from "./client.js" */

const STUDENTS = 300;
const RACERS = 8;
const LESSON_SECONDS = 60;
// Each student begins each part at a random moment within its stretch of the lesson.
const JOIN_AT = [0, 20];
const WRITE_AT = [20, 40];
const CHECK_AT = [35, 55];
const TRIES = 3;
const SECONDS_BETWEEN_TRIES = 1.5;

/** @param {Target} target */
export async function lesson(target) {
  const [began, cpuBefore] = [performance.now(), cpuMicroseconds(target.pid)];
  const elapsed = () => (performance.now() - began) / 1000;
  const until = (/** @type {number[]} */ [from, to]) =>
    sleep(Math.max(from + Math.random() * (to - from) - elapsed(), 0) * 1000);
  /** @type {Record<string, number[]>} */
  const waits = { move: [], page: [], python: [], run: [], check: [] };
  /** @type {<T>(kind: string, work: Promise<T>) => Promise<T>} */
  const timed = async (kind, work) => {
    const start = performance.now();
    const result = await work;
    waits[kind].push(performance.now() - start);
    return result;
  };
  /** @type {(player: Client, everyMs: number) => Promise<void>} */
  const keepMoving = async (player, everyMs) => {
    while (elapsed() < LESSON_SECONDS) {
      await timed("move", player.move());
      await sleep(everyMs);
    }
  };

  const teacher = new Browser(target.port);
  const { code } = await teacher.post("/api/classes", { title: "CS 101", disks: 10 });
  const wall = await Client.connect(target, teacher.cookie);
  await wall.call("watch_class", { code });

  /** @param {number} number */
  async function student(number) {
    const browser = new Browser(target.port);
    await until(JOIN_AT);
    await timed("page", browser.open(`/c/${code}`));
    const game = await browser.post(`/api/classes/${code}/players`, { name: `Student ${number}` });
    await timed("page", browser.open(`/g/${game.id}`));
    const player = await Client.join(target, game, true, browser.cookie);
    await player.call("attend", { code, game: game.id, part: "play" });
    // This tab plays on throughout, so that every moment of the lesson has moves to delay.
    await Promise.all([keepMoving(player, 2000), writeAndCheck(browser, game.id)]);
  }

  /** @type {(browser: Browser, game: string) => Promise<void>} */
  async function writeAndCheck(browser, game) {
    /** @type {(part: string, attempt: () => Promise<object>) => Promise<void>} */
    const workIn = async (part, attempt) => {
      const tab = await Client.connect(target, browser.cookie);
      await tab.call("attend", { code, game, part });
      for (let tried = 0; tried < TRIES; tried++) {
        await tab.call("report", { kind: part, id: `${part}${tried}`, ...(await attempt()) });
        await sleep(SECONDS_BETWEEN_TRIES * 1000);
      }
      tab.socket.close();
    };

    await until(WRITE_AT);
    const page = await timed("page", browser.open("/write"));
    await timed("python", browser.download(page.match(/\/static\/python\/[^"]+/g) ?? []));
    /** @type {[number, string][]} */
    const tries = JSON.parse(/"cases": ?(\[.*?\]\])/.exec(page)?.[1] ?? "");
    const cases = tries.map(([disks, pegs]) => ({ events: textbookRun(disks, pegs) }));
    await workIn("write", async () => {
      const { verdict } = await timed("run", browser.post("/api/judge", { cases }));
      return { verdict: expected(verdict, "correct"), program: "# a line of code\n".repeat(12) };
    });

    await until(CHECK_AT);
    await timed("page", browser.open("/check"));
    const moves = textbookRun(6, "ABC").match(/\b[ABC]{2}\b/g) ?? [];
    const output = moves.map(([from, to]) => `Move a disk from ${from} to ${to}\n`).join("");
    await workIn("check", async () => {
      const { verdict } = await timed("check", browser.post("/api/check", output));
      return { verdict: expected(verdict, "optimal") };
    });
  }

  async function race() {
    const { id } = await new Browser(target.port).post("/api/races", { disks: 10 });
    const racers = [];
    while (racers.length < RACERS) {
      const browser = new Browser(target.port);
      const game = await browser.post(`/api/races/${id}/players`, {});
      const player = await Client.join(target, game, true);
      await player.call("watch_race", { race: id });
      racers.push({ browser, player });
    }
    await racers[0].browser.post(`/api/races/${id}/start`, {});
    await sleep(3500); // The countdown.
    await Promise.all(racers.map(({ player }) => keepMoving(player, 333)));
  }

  const students = Array.from({ length: STUDENTS }, (_, number) => student(number));
  const outcomes = await Promise.allSettled([race(), ...students]);
  const failures = outcomes.filter((outcome) => outcome.status === "rejected");
  for (const { reason } of failures.slice(0, 3)) console.error(reason);
  return {
    lesson_refused: failures.length,
    lesson_seconds: elapsed(),
    lesson_cpu_seconds: (cpuMicroseconds(target.pid) - cpuBefore) / 1e6,
    lesson_move_p99_ms: percentile(waits.move, 0.99),
    ...Object.fromEntries(
      Object.entries(waits).map(([kind, all]) => [`lesson_${kind}_worst_ms`, percentile(all, 1)]),
    ),
  };
}

/** @type {(verdict: string, right: string) => string} */
function expected(verdict, right) {
  if (verdict !== right) throw new Error(`The verdict was ${verdict}, not ${right}`);
  return verdict;
}

/**
 * The events of a right function, as Write sends them to be judged.
 * @type {(disks: number, pegs: string) => string}
 */
function textbookRun(disks, [source, via, target]) {
  const call = `${disks}${source}${via}${target}(`;
  if (disks === 1) return `${call} ${source}${target} )`;
  const first = textbookRun(disks - 1, source + target + via);
  return `${call} ${first} ${source}${target} ${textbookRun(disks - 1, via + source + target)} )`;
}
