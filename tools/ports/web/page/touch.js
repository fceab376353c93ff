// Touch controls. In play the left thumb has a stick, and the right one looks and has the buttons,
// which the game lists. Elsewhere a tap is a click, and a swipe scrolls.
import { element } from "./cover.js";

/** @import { Engine } from "./engine.js" */
/** @typedef {{key: string, label: string, button: number}} Action */
/** @typedef {{move: (event: PointerEvent) => void, end: (isCancelled: boolean) => void}} Gesture */

const STICK_SHARE = 0.45; // of the width
const RUN_BEYOND = 1.45; // of the stick's radius
const COUNTS_A_PIXEL = 3.5; // as a mouse would count, for each CSS pixel
const TAP_PIXELS = 12;
const NOTCH_PIXELS = 28;
const REPEATED = /^zoom_/; // actions that leave the tray open

export class Touch {
    /** The one that hears what happens. @type {Engine | undefined} */
    engine;

    /** By finger. @type {Map<number, Gesture>} */
    #gestures = new Map();
    /** @type {Action[]} */
    #actions = [];

    constructor() {
        const stage = element("stage");
        document.body.toggleAttribute("data-touch", matchMedia("(pointer: coarse)").matches);
        stage.onpointerdown = (event) => this.#begin(event);
        stage.onpointermove = (event) => this.#gestures.get(event.pointerId)?.move(event);
        stage.onpointerup = stage.onpointercancel = (event) => {
            this.#gestures.get(event.pointerId)?.end(event.type === "pointercancel");
            this.#gestures.delete(event.pointerId);
        };
        // Neither SDL nor the browser is to make a mouse of them.
        for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
            stage.addEventListener(type, Touch.#withhold, { capture: true, passive: false });
        }
    }

    /** @param {string} scene @param {Action[]} actions */
    offer(scene, actions) {
        document.body.dataset.scene = scene;
        this.#actions = actions;
        const old = [...document.querySelectorAll("[data-action]")];
        const kept = actions.filter(({ key }) => key !== "run").map(Touch.#buttonFor);
        old.filter((button) => !kept.some((other) => other === button)).forEach((b) => b.remove());
    }

    /** A button that is there already stays, as a finger may be on it. @param {Action} action */
    static #buttonFor({ key, label }) {
        let button = document.querySelector(`[data-action="${key}"]`);
        if (!button) {
            button = element("actions").appendChild(document.createElement("button"));
            button.setAttribute("data-action", key);
        }
        if (!getComputedStyle(button).getPropertyValue("--across")) {
            element("tray").append(button);
        }
        button.textContent = label;
        return button;
    }

    /** @param {Event} event */
    static #withhold(event) {
        event.stopPropagation();
        if (
            event.cancelable &&
            !element("fullscreen").contains(/** @type {Node} */ (event.target))
        ) {
            event.preventDefault();
        }
    }

    /** @param {PointerEvent} event */
    #begin(event) {
        const button = /** @type {Element} */ (event.target).closest("button");
        if (event.pointerType === "mouse" && !button) {
            document.body.removeAttribute("data-touch");
        } else if (this.engine && button?.id !== "fullscreen") {
            document.body.toggleAttribute("data-touch", true);
            element("stage").setPointerCapture(event.pointerId);
            this.#gestures.set(event.pointerId, this.#gestureFor(this.engine, event, button));
        }
    }

    /**
     * @param {Engine} engine
     * @param {PointerEvent} start
     * @param {HTMLElement | null} button
     * @returns {Gesture}
     */
    #gestureFor(engine, start, button) {
        const tray = element("tray");
        const action = button?.dataset.action;
        const isInTray = tray.contains(button);
        tray.hidden = button?.id === "more" ? !tray.hidden : !isInTray;
        if (button?.id === "escape") {
            engine._page_escape();
        }
        if (button) {
            return this.#hold(engine, start, button, () => {
                tray.hidden ||= isInTray && !REPEATED.test(action ?? "");
            });
        }
        if (document.body.dataset.scene !== "play") {
            return point(engine, start);
        }
        const isLeft = start.clientX < STICK_SHARE * innerWidth;
        return isLeft && !element("stick").style.left
            ? this.#steer(engine, start)
            : look(engine, start);
    }

    /** A thumb that holds a button still looks.
     * @param {Engine} engine @param {PointerEvent} start @param {HTMLElement} button
     * @param {() => void} onEnd @returns {Gesture} */
    #hold(engine, start, button, onEnd) {
        const press = this.#presser(engine, button.dataset.action);
        const isUnderThumb = element("actions").contains(button);
        button.classList.add("held");
        press(true);
        return {
            move: isUnderThumb ? look(engine, start).move : () => {},
            end() {
                button.classList.remove("held");
                press(false);
                onEnd();
            },
        };
    }

    /** The stick goes to where the thumb lands. Beyond its rim, the player runs.
     * @param {Engine} engine @param {PointerEvent} start @returns {Gesture} */
    #steer(engine, start) {
        const stick = element("stick");
        const radius = stick.offsetWidth / 2;
        const run = this.#presser(engine, "run");
        stick.style.left = `${start.clientX}px`;
        stick.style.top = `${start.clientY}px`;
        const push = (/** @type {number} */ x, /** @type {number} */ y) => {
            const length = Math.hypot(x, y) / radius;
            const scale = 1 / Math.max(1, length);
            element("knob").style.translate = `${x * scale}px ${y * scale}px`;
            engine._page_steer((x * scale) / radius, (y * scale) / radius);
            if (length > RUN_BEYOND !== stick.classList.contains("running")) {
                run(stick.classList.toggle("running"));
            }
        };
        return {
            move: (event) => push(event.clientX - start.clientX, event.clientY - start.clientY),
            end() {
                push(0, 0);
                stick.style.left = stick.style.top = "";
            },
        };
    }

    /** @param {Engine} engine @param {string | undefined} key */
    #presser(engine, key) {
        const action = this.#actions.find((other) => other.key === key);
        return (/** @type {boolean} */ down) => action && engine._page_press(action.button, down);
    }
}

/** @param {Engine} engine @param {PointerEvent} start @returns {Gesture} */
function look(engine, start) {
    let [x, y] = [0, 0]; // counts so far
    return {
        move(event) {
            const toX = Math.round((event.clientX - start.clientX) * COUNTS_A_PIXEL);
            const toY = Math.round((event.clientY - start.clientY) * COUNTS_A_PIXEL);
            if (document.body.dataset.scene === "play") {
                engine._page_move(0, 0, toX - x, toY - y);
            }
            [x, y] = [toX, toY];
        },
        end() {},
    };
}

/** In the frame's pixels. @param {PointerEvent} event @returns {[number, number]} */
function placeOf(event) {
    const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
    const box = canvas.getBoundingClientRect();
    return [
        ((event.clientX - box.left) * canvas.width) / box.width,
        ((event.clientY - box.top) * canvas.height) / box.height,
    ];
}

/** Sideways it drags a slider, and up or down it turns the wheel.
 * @param {Engine} engine @param {PointerEvent} start @returns {Gesture} */
function point(engine, start) {
    let kind = "tap";
    let notches = 0;
    return {
        move(event) {
            const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
            if (kind === "tap" && Math.hypot(across, down) > TAP_PIXELS) {
                kind = Math.abs(down) > Math.abs(across) ? "scroll" : "drag";
                if (kind === "drag") {
                    engine._page_click(...placeOf(start), true);
                }
            }
            if (kind === "drag") {
                engine._page_move(...placeOf(event), 1, 0);
            }
            while (kind === "scroll" && Math.abs(down / NOTCH_PIXELS - notches) >= 1) {
                const isDown = down / NOTCH_PIXELS > notches;
                notches += isDown ? 1 : -1;
                engine._page_scroll(isDown); // the text follows the finger
            }
        },
        end(isCancelled) {
            if (kind === "tap" && !isCancelled) {
                engine._page_click(...placeOf(start), true);
            }
            engine._page_click(...placeOf(start), false);
        },
    };
}
