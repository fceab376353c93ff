// Loads the packed game and starts it; and starts whatever is dropped on it afterwards.
import { cover, messageOf, notify, painted, showProgress } from "./cover.js";
import { Download, fetchEngine, fetchManifest } from "./download.js";
import { listenForDrops, unpackDropped } from "./drop.js";
import { awaitLevels, GAME_FOLDER, Run } from "./run.js";
import { Screen } from "./screen.js";
import { Storage } from "./storage.js";
import { Touch } from "./touch.js";

/** @import { Shared } from "./run.js" */

const ALL_LEVELS = Number.MAX_SAFE_INTEGER;
const REFUSED =
    "This browser will not store anything for this page. " +
    "Your saves and settings will last only until you leave it.";
const TOO_OLD =
    "This browser cannot run the game. It needs Chrome 103, Firefox 113, Safari 16.4 or newer.";

/** @param {Download} download */
async function fetchWithBar(download) {
    let engine = { bytes: 0, of: 0 };
    let isLoading = true;
    const draw = () => {
        const game = download.progress(0);
        if (isLoading) {
            showProgress(engine.of && (game.bytes + engine.bytes) / (game.of + engine.of));
            requestAnimationFrame(draw);
        }
    };
    draw();
    const [code] = await Promise.all([
        fetchEngine((bytes, of) => (engine = { bytes, of })),
        download.fetchFirst(),
    ]).finally(() => (isLoading = false));
    showProgress(1);
    return code;
}

/**
 * What was running stays, paused, unless the new one opens.
 * @param {Shared} shared @param {Run} running @param {Promise<Map<string, Uint8Array>>} reading
 */
async function playDropped(shared, running, reading) {
    const next = new Run(shared);
    running.pause();
    shared.screen.engine = undefined; // which holds it still
    notify("");
    cover("waiting", "Loading");
    try {
        const [files] = await Promise.all([reading, awaitLevels(shared.download, ALL_LEVELS)]);
        showProgress(1);
        await painted();
        await next.prepare();
        next.open(unpackDropped(files, next.engine, next.disk));
    } catch (error) {
        next.quit();
        notify(`That cannot be played: ${messageOf(error).replaceAll("/dropped/", "")}`);
        running.resume();
        return running;
    }
    running.quit();
    cover("loading", "Loading");
    next.start();
    return next;
}

async function main() {
    const manifest = await fetchManifest();
    const download = new Download(manifest);
    const storage = new Storage(() => notify(REFUSED));
    const [code] = await Promise.all([
        fetchWithBar(download),
        storage.open(manifest.id || location.pathname.replace(/index\.html$/, "")),
    ]);
    const shared = { code, download, storage, screen: new Screen(), touch: new Touch() };
    let running = new Run(shared);
    await running.prepare();
    await painted();
    running.open(GAME_FOLDER + manifest.game);
    running.start();
    painted().then(() => download.fetchRest());
    let dropping = Promise.resolve();
    listenForDrops((reading) => {
        reading.catch(() => {}); // it is met in its turn
        dropping = dropping.then(async () => {
            running = await playDropped(shared, running, reading);
        });
    });
}

main().catch((error) => {
    console.error(error);
    const isTooOld = error instanceof WebAssembly.CompileError || !window.DecompressionStream;
    cover("failed", isTooOld ? TOO_OLD : `The game could not be loaded: ${messageOf(error)}`);
});
