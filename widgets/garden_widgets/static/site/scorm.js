// Talks to a learning platform through SCORM 1.2, which keeps a student's work and their score.

/** @typedef {Record<string, (...given: string[]) => string>} Api */
/** @typedef {{ data: string, score: number | null, done: boolean }} Report */

// A commit may be a slow request that holds up the page.
const BETWEEN_COMMITS = 1500;

/**
 * The standard has it in some window above this one, or above the one that opened this one.
 * @type {(from: Window | null) => Api | undefined}
 */
function findApi(from) {
  try {
    const { API } = /** @type {{ API?: Api }} */ (from ?? {});
    return API ?? (from && from.parent !== from ? findApi(from.parent) : undefined);
  } catch {
    return undefined;
  }
}

/** @param {(refused: boolean) => void} onNews Told when a commit fails, and when one works again. */
export function joinPlatform(onNews) {
  const found = findApi(window) ?? findApi(top?.opener);
  const api = found && `${found.LMSInitialize("")}` === "true" ? found : undefined;
  const began = Date.now();
  let [timer, isCommitted] = [0, true];
  /** @type {(name: string, value: string) => boolean} */
  const set = (name, value) => `${api?.LMSSetValue(`cmi.${name}`, value)}` === "true";
  const commit = () => {
    clearTimeout(timer);
    timer = 0;
    const before = isCommitted;
    isCommitted = `${api?.LMSCommit("")}` === "true";
    if (api && !isCommitted) timer = setTimeout(commit, BETWEEN_COMMITS);
    if (isCommitted !== before) onNews(!isCommitted);
  };
  document.addEventListener("visibilitychange", () => timer && commit());
  addEventListener("pagehide", () => {
    set("core.session_time", new Date(Date.now() - began).toISOString().slice(11, 19));
    commit();
    api?.LMSFinish("");
  });
  // A platform may forget the work of a student who leaves in any other way.
  set("core.exit", "suspend");
  return {
    learner: JSON.stringify({ found: Boolean(api), id: `${api?.LMSGetValue("cmi.core.student_id") ?? ""}`, data: `${api?.LMSGetValue("cmi.suspend_data") ?? ""}` }),
    /** @type {(report: Report) => boolean} */
    keep({ data, score, done }) {
      const scored = score === null || (set("core.score.min", "0") && set("core.score.max", "100") && set("core.score.raw", `${score}`));
      const isSet = set("suspend_data", data) && scored && set("core.lesson_status", done ? "completed" : "incomplete");
      if (done || !isCommitted) commit();
      else timer ||= setTimeout(commit, BETWEEN_COMMITS);
      return isSet && isCommitted;
    },
  };
}
