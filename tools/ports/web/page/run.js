// One run of the tiltcast program. Its methods below "What the engine calls" are Module.page there.
import { cover, isCovered, messageOf, painted, showProgress, uncover } from "./cover.js";
import { Disk } from "./disk.js";
import { instantiate } from "./download.js";

/** @import { Download } from "./download.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Storage } from "./storage.js" */
/** @import { Action, Touch } from "./touch.js" */
/** @typedef {{code: WebAssembly.Module, download: Download, storage: Storage, screen: Screen,
 *             touch: Touch}} Shared by every run on the page */

export const GAME_FOLDER = "/game/";

const AUDIO_RATE = 44100; // the mixer's
const EARLY_MS = 4; // a turn that is due this soon does not wait for the display's next frame
const MOST_PRINTED = 6; // lines, of why it could not start
const FAREWELL = "Thank you for playing.";

/** Shows the bar until the files of that many of the first levels are here.
 * @param {Download} download @param {number} levels */
export async function awaitLevels(download, levels) {
    for (let progress; !(progress = download.progress(levels)).isWhole; await painted()) {
        cover("waiting", download.trouble ? `Still trying: ${download.trouble}` : "Loading");
        showProgress(progress.bytes / progress.of);
    }
}

export class Run {
    // Both are made by prepare().
    engine = /** @type {Engine} */ ({});
    disk = /** @type {Disk} */ ({});

    #shared;
    #sound = new AudioContext({ sampleRate: AUDIO_RATE });
    #listening = new AbortController();
    /** @type {string[]} */
    #printed = [];
    /** Gives the seconds until it is due again. @type {(() => number) | undefined} */
    #turn;
    #dueAt = 0;
    #drewAt = NaN; // at the display's last frame, if it drew then
    #hasDrawn = false;
    /** @type {"no" | "soon" | "yes"} */
    #mayLoad = "no";
    /** @type {Action[]} */
    #actions = [];

    /** @param {Shared} shared */
    constructor(shared) {
        this.#shared = shared;
    }

    async prepare() {
        const { code, screen } = this.#shared;
        this.engine = await instantiate(code, {
            page: this,
            canvas: screen.canvas,
            SDL2: { audioContext: this.#sound },
            printErr: (/** @type {string} */ line) => {
                console.warn(line);
                this.#printed = [...this.#printed, line].slice(0, MOST_PRINTED);
            },
        });
        this.disk = new Disk(this.engine);
    }

    /** Opens a game or a map. If it cannot, it throws what the program said. @param {string} path */
    open(path) {
        const { download, storage } = this.#shared;
        download.files.forEach((bytes, name) => this.disk.write(GAME_FOLDER + name, bytes));
        // With this beside it, the program takes the packed game for its own.
        const label = { id: download.manifest.id, game: `game/${download.manifest.game}` };
        this.disk.write("/tiltcast-game.json", new TextEncoder().encode(JSON.stringify(label)));
        this.disk.restore(storage);
        this.engine.callMain(["play", path]);
        if (!this.#turn) {
            throw new Error(this.#printed.join("\n"));
        }
    }

    /** Takes over the page, once it is open. */
    start() {
        const { download, screen, touch } = this.#shared;
        download.onFile = (path, bytes) => this.disk.write(GAME_FOLDER + path, bytes);
        screen.engine = touch.engine = this.engine;
        this.engine._page_redraw();
        const options = { capture: true, signal: this.#listening.signal };
        for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
            addEventListener(type, () => this.#sound.resume().catch(() => {}), options);
        }
        document.addEventListener("visibilitychange", () => this.#meetVisibility(), options);
        requestAnimationFrame((now) => this.#frame(now));
    }

    /** At once, since a hidden or busy page has no frames. */
    pause() {
        if (this.#turn) {
            this.engine._page_pause();
            this.#takeTurn();
        }
    }

    /** Takes the page back from a run that could not open. */
    resume() {
        if (this.#turn) {
            this.#shared.screen.engine = this.engine;
            this.engine._page_redraw();
        } else {
            cover("ended", FAREWELL);
        }
    }

    quit() {
        if (this.#turn) {
            this.engine._page_quit();
            this.#takeTurn();
        }
        this.#end();
    }

    #end() {
        const { screen, touch } = this.#shared;
        if (screen.engine === this.engine) {
            screen.capturePointer(false);
            screen.engine = touch.engine = undefined;
        }
        this.#turn = undefined;
        this.#listening.abort();
        this.#sound.close().catch(() => {}); // SDL may have closed it
    }

    #meetVisibility() {
        if (document.hidden) {
            this.pause();
        }
        (document.hidden ? this.#sound.suspend() : this.#sound.resume()).catch(() => {});
    }

    /** @param {number} now */
    #frame(now) {
        if (!this.#turn) {
            return;
        }
        requestAnimationFrame((next) => this.#frame(next));
        const start = performance.now();
        this.#hasDrawn = false;
        if (start + EARLY_MS >= this.#dueAt && this.#shared.screen.engine === this.engine) {
            this.#takeTurn();
        }
        if (this.#hasDrawn && this.#drewAt) {
            this.#shared.screen.timeFrame(performance.now() - start, now - this.#drewAt);
        }
        // After a frame that the cap held back, the gap says nothing of the device.
        this.#drewAt = this.#hasDrawn ? now : NaN;
    }

    #takeTurn() {
        try {
            const seconds = this.#turn?.() ?? Infinity;
            this.#dueAt = performance.now() + 1000 * seconds;
            this.disk.keep(this.#shared.storage);
            if (seconds === Infinity) {
                this.#end();
                cover("ended", FAREWELL);
            }
        } catch (error) {
            console.error(error);
            this.#end();
            cover("failed", `The game has stopped: ${messageOf(error)}`);
        }
    }

    /** @param {number} levels */
    async #prepareToLoad(levels) {
        this.#mayLoad = "soon";
        await awaitLevels(this.#shared.download, levels);
        cover("waiting", "Loading");
        showProgress(1);
        await painted();
        this.#mayLoad = "yes";
    }

    // ---- What the engine calls ----

    /** @param {() => number} turn */
    repeat(turn) {
        this.#turn = turn;
    }

    frameSize() {
        return this.#shared.screen.frameSize();
    }

    /** @param {number} address @param {number} width @param {number} height */
    present(address, width, height) {
        const bytes = new Uint8ClampedArray(this.engine.HEAPU8.buffer, address, 4 * width * height);
        this.#shared.screen.present(new ImageData(bytes, width, height));
        this.#hasDrawn = true;
        if (isCovered() && this.#mayLoad === "no" && this.#shared.screen.engine === this.engine) {
            uncover();
        }
    }

    /** @param {number} wanted */
    capturePointer(wanted) {
        this.#shared.screen.capturePointer(Boolean(wanted));
    }

    /** @param {number} wanted */
    setFullscreen(wanted) {
        this.#shared.screen.setFullscreen(Boolean(wanted));
    }

    /** @param {string} key @param {string} label @param {number} button */
    addAction(key, label, button) {
        this.#actions.push({ key, label, button });
    }

    /** With the actions that were added since the last. @param {string} scene */
    offerTouch(scene) {
        this.#shared.touch.offer(scene, this.#actions.splice(0));
    }

    /** @param {string} path */
    isComing(path) {
        const plain = this.engine.PATH.normalize(path);
        return (
            plain.startsWith(GAME_FOLDER) &&
            this.#shared.download.hurry(plain.slice(GAME_FOLDER.length))
        );
    }

    /** @param {number} levels */
    mayLoad(levels) {
        if (this.#mayLoad === "no") {
            this.#prepareToLoad(levels);
        }
        const may = this.#mayLoad === "yes";
        this.#mayLoad = may ? "no" : this.#mayLoad;
        return may;
    }
}
