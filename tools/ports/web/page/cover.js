// What the page itself says: the cover with its loading bar, and notices.

/** @param {string} id */
export function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {"loading" | "waiting" | "ended" | "failed"} kind
 * @param {string} words
 */
export function cover(kind, words) {
    document.body.dataset.cover = kind;
    element("status").textContent = words;
}

export function uncover() {
    delete document.body.dataset.cover;
}

export function isCovered() {
    return "cover" in document.body.dataset;
}

/** @param {number} done from 0 to 1 */
export function showProgress(done) {
    element("bar").style.setProperty("--done", String(done));
    element("bar").setAttribute("aria-valuenow", String(Math.floor(100 * done)));
}

/** @param {string} words empty to take the notice away */
export function notify(words) {
    element("words").textContent = words;
    element("notice").hidden = !words;
}

/** @param {unknown} error */
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}

/** Waits until what has just been changed is on the screen, before work that holds the page up. */
export async function painted() {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
}

element("dismiss").onclick = () => notify("");
element("again").onclick = () => location.reload();
