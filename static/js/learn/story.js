// The sentences about the textbook function's steps and frames.
import { t } from "../ui/text.js";
import { jobOf, siteOf } from "./textbook.js";

/** @import { Listing } from "./listings.js" */
/** @import { Call, Step } from "./timeline.js" */

/**
 * The blanks that sentences about a call share.
 * @param {Call} call
 */
export function blanksOf(call) {
  const job = jobOf(call);
  const disks = t("disks", { count: job.n });
  return { ...job, disks, smaller: t("story.smaller", { count: job.n - 1 }), call: call.name };
}

/** @param {Step} step */
export function narrate({ kind, subject, moves }) {
  const { caller } = subject;
  const site = siteOf(subject);
  const blanks = { ...blanksOf(subject), count: moves, caller: caller?.name ?? "" };
  if (kind === "call" && caller) {
    const told = t(`story.call.${site}`, { ...blanksOf(caller), inner: subject.name });
    const isFirstInnerCall = subject.begins === 2;
    return isFirstInnerCall ? t("story.greyDisks", { told }) : told;
  }
  if (kind === "call" || kind === "return") return t(`story.${kind}.${site}`, blanks);
  return t(kind === "move" && blanks.n === 1 ? "story.base" : `story.${kind}`, blanks);
}

/**
 * What a frame will do once the call that it waits for returns.
 * @param {Call} call
 * @param {Call} awaited
 * @param {Listing} listing
 * @param {boolean} hidesFuture
 */
export function afterWaiting(call, awaited, listing, hidesFuture) {
  const site = siteOf(awaited);
  const blanks = { n: jobOf(call).n, line: listing.numberOf(site) };
  return t(hidesFuture ? "stack.waiting" : `stack.waiting.${site}`, blanks);
}
