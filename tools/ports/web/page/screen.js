// The canvas, and what the browser guards: the pointer, full screen and its own keys.
import { element, isCovered } from "./cover.js";
import { Pace, PHONE_SIZES, SIZES } from "./pace.js";

/** @import { Engine } from "./engine.js" */

const LONGEST_SIDE = 4096;
const ESCAPE_ECHO_MS = 250;

export class Screen {
    canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
    /** The one that hears what happens. @type {Engine | undefined} */
    engine;

    #context = /** @type {CanvasRenderingContext2D} */ (
        this.canvas.getContext("2d", { alpha: false })
    );
    #isPhone = matchMedia("(pointer: coarse)").matches;
    #pace = new Pace(this.#isPhone ? PHONE_SIZES : SIZES);
    #box = { width: 1, height: 1 }; // of the canvas, in CSS pixels
    #wantsPointer = false;
    #wantsFullscreen = false;
    #pointerLostAt = -Infinity;
    #isControlDown = false;

    constructor() {
        this.#measure();
        new ResizeObserver(() => this.#measure()).observe(this.canvas);
        element("fullscreen").hidden = !document.fullscreenEnabled;
        element("fullscreen").onclick = () => {
            element("fullscreen").blur();
            this.setFullscreen(!document.fullscreenElement);
        };
        document.onfullscreenchange = () => {
            this.#wantsFullscreen = Boolean(document.fullscreenElement);
            this.engine?._page_fullscreen(this.#wantsFullscreen);
        };
        document.onpointerlockchange = () => this.#meetPointerLock();
        this.canvas.onpointerdown = () => window.focus(); // a frame gets no keys until then
        this.canvas.oncontextmenu = (event) => event.preventDefault();
        this.canvas.onclick = () => this.#claim();
        addEventListener("touchend", () => this.#claim(), true);
        addEventListener("keydown", (event) => this.#sortKey(event), true);
        addEventListener("keyup", (event) => (this.#isControlDown = event.ctrlKey), true);
        // Crouching while walking forward is Ctrl+W, which no page can keep from closing it.
        addEventListener("beforeunload", (event) => {
            if (this.#wantsPointer && this.#isControlDown) {
                event.preventDefault();
            }
        });
    }

    /** Of the next frame, in its own pixels. */
    frameSize() {
        const scale = this.#pace.size(this.#fullSize()) / this.#boxSize();
        const fit = (/** @type {number} */ side) =>
            Math.max(1, Math.min(LONGEST_SIDE, Math.ceil(side * scale - 1e-3)));
        return { width: fit(this.#box.width), height: fit(this.#box.height) };
    }

    /** @param {ImageData} frame */
    present(frame) {
        const canvas = this.canvas;
        if (canvas.width !== frame.width || canvas.height !== frame.height) {
            canvas.width = frame.width;
            canvas.height = frame.height;
            // Hard edges are even only when a pixel is spread over several.
            const spread = (this.#box.height * devicePixelRatio) / frame.height;
            canvas.style.imageRendering = spread >= 1.9 ? "pixelated" : "auto";
        }
        this.#context.putImageData(frame, 0, 0);
    }

    /** @param {number} work @param {number} gap as for Pace.add */
    timeFrame(work, gap) {
        this.#pace.add(work, gap, this.#fullSize());
    }

    /** @param {boolean} wanted */
    capturePointer(wanted) {
        this.#wantsPointer = wanted;
        if (!wanted && document.pointerLockElement) {
            document.exitPointerLock();
        }
        this.#claim();
    }

    /** @param {boolean} wanted */
    setFullscreen(wanted) {
        this.#wantsFullscreen = wanted;
        if (!wanted && document.fullscreenElement) {
            document.exitFullscreen().catch(() => {});
        }
        this.#claim();
    }

    #boxSize() {
        return Math.max(1, Math.min(this.#box.height, (this.#box.width * 3) / 4));
    }

    #fullSize() {
        return this.#isPhone ? PHONE_SIZES[0] : this.#boxSize() * devicePixelRatio;
    }

    #measure() {
        this.#box = this.canvas.getBoundingClientRect();
        this.engine?._page_redraw();
    }

    /** Browsers grant these only after a click or a key, so each click asks again. */
    #claim() {
        const isUnaimed = this.#wantsPointer && !document.pointerLockElement;
        const hasPad = navigator.getGamepads?.().some(Boolean);
        document.body.toggleAttribute("data-unaimed", isUnaimed && !hasPad);
        if (isUnaimed && !("touch" in document.body.dataset)) {
            Promise.resolve(this.canvas.requestPointerLock?.()).catch(() => {});
        }
        if (this.#wantsFullscreen && !document.fullscreenElement && document.fullscreenEnabled) {
            document.documentElement.requestFullscreen().catch(() => {});
        }
    }

    /** The browser takes Escape to free the pointer, so losing that stands for the key. */
    #meetPointerLock() {
        document.body.removeAttribute("data-unaimed");
        if (document.pointerLockElement && !this.#wantsPointer) {
            document.exitPointerLock(); // it was granted too late
        } else if (!document.pointerLockElement && this.#wantsPointer) {
            this.#pointerLostAt = performance.now();
            this.engine?._page_pause();
        }
    }

    /** SDL would keep every key from the browser. @param {KeyboardEvent} event */
    #sortKey(event) {
        this.#isControlDown = event.ctrlKey;
        const isShortcut = event.metaKey || (event.ctrlKey && !this.#wantsPointer);
        const isEcho = performance.now() - this.#pointerLostAt < ESCAPE_ECHO_MS;
        if (
            isCovered() ||
            event.key === "F11" ||
            (isShortcut && event.key !== "Control") ||
            (event.key === "Escape" && isEcho)
        ) {
            event.stopImmediatePropagation();
        }
    }
}
