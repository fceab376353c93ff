// One visitor to a packed game, who sees only what a player could: the picture and the sound.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, serve } from "./browser.js";

/** @import { Browser, BrowserContextOptions, CDPSession, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @typedef {{x: number, y: number}} Point */

export const SHOTS = join(ROOT, "build-web/screenshots");
const PATIENCE_MS = 90000;
const SAME = 3; // the mean difference of two glances, of 255
const OTHER = 8;

/** Runs in the page. It listens in on what is played, which only a running context asks for. */
function eavesdrop() {
    const heard = /** @type {any} */ (window);
    const create = AudioContext.prototype.createScriptProcessor;
    /** @param {number} [size] @param {number} [inputs] @param {number} [outputs] */
    AudioContext.prototype.createScriptProcessor = function (size, inputs, outputs) {
        const node = create.call(this, size, inputs, outputs);
        heard.sound = this;
        queueMicrotask(() =>
            node.addEventListener("audioprocess", ({ outputBuffer }) => {
                heard.peak = Math.max(heard.peak ?? 0, ...outputBuffer.getChannelData(0));
                heard.buffers = (heard.buffers ?? 0) + 1;
            }),
        );
        return node;
    };
}

/** Runs in the page. Pictures can be compared only while a busy machine leaves their size alone. */
function keepResolution() {
    addEventListener("DOMContentLoaded", async () => {
        (await import(`${location.origin}/pace.js`)).Pace.prototype.add = () => {};
    });
}

/** @param {number[]} first @param {number[]} second */
function difference(first, second) {
    return first.reduce((sum, value, i) => sum + Math.abs(value - second[i]), 0) / first.length;
}

/** @param {string} what @param {() => Promise<unknown>} holds */
export async function until(what, holds) {
    for (const start = Date.now(); !(await holds()); await sleep(50)) {
        assert.ok(Date.now() - start < PATIENCE_MS, `never happened: ${what}`);
    }
}

export class Visit {
    /** @param {Page} page @param {CDPSession} tools @param {Awaited<ReturnType<serve>>} server */
    constructor(page, tools, server) {
        this.page = page;
        this.tools = tools;
        this.server = server;
    }

    /**
     * The test fails if a script throws, or if the page asks any other host for anything.
     * @param {TestContext} test @param {Browser} browser @param {string} folder
     * @param {{device?: BrowserContextOptions, script?: () => void,
     *          delay?: Parameters<serve>[1], path?: string, adapts?: boolean}} options
     */
    static async begin(test, browser, folder, { device, script, delay, path = "", adapts } = {}) {
        const server = await serve(folder, delay);
        const context = await browser.newContext({
            viewport: { width: 800, height: 450 },
            ...device,
        });
        const page = await context.newPage();
        /** @type {string[]} */
        const faults = [];
        page.setDefaultTimeout(PATIENCE_MS);
        page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
        /** @type {string[]} */
        const printed = [];
        page.on("console", (message) => printed.push(message.text()));
        context.on("request", (request) => {
            if (!request.url().replace("blob:", "").startsWith(server.url)) {
                faults.push(`asked for ${request.url()}`);
            }
        });
        const visit = new Visit(page, await context.newCDPSession(page), server);
        test.after(async () => {
            if (!(/** @type {{passed?: boolean}} */ (test).passed)) {
                [...printed, ...faults].forEach((line) => test.diagnostic(line));
                await visit.screenshot(`failed ${test.name}`);
            }
            await context.close();
            server.close();
            assert.deepEqual(faults, []);
        });
        await page.addInitScript(eavesdrop);
        await context.addInitScript(adapts ? "" : keepResolution);
        await page.addInitScript(script ?? "");
        await page.goto(server.url + path);
        return visit;
    }

    /** @param {"menu" | "reading" | "play"} scene */
    async reach(scene) {
        await this.page.waitForSelector(`body[data-scene="${scene}"]:not([data-cover])`);
    }

    /** Lets the game draw a few. */
    async frames(count = 3) {
        await this.page.evaluate(async (count) => {
            while (count-- > 0) {
                await new Promise(requestAnimationFrame);
            }
        }, count);
    }

    /** @param {string[]} keys */
    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.frames();
        }
    }

    /** Through any menus, until the game waits for files, and sees that it goes on waiting.
     * @param {string} key */
    async pressUntilHeldUp(key) {
        const bar = "body[data-cover=waiting] #bar:not([aria-valuenow='100'])";
        await until("it waits", async () => {
            const isAtMenu = await this.page.$("body[data-scene=menu]:not([data-cover])");
            return isAtMenu ? this.press(key) : this.page.$(bar);
        });
        await this.frames(45);
        assert.ok(await this.page.$(bar));
    }

    /** Back to the title. A transaction ends only after those that were begun before it. */
    async reload() {
        await this.page.evaluate(async () => {
            for (const { name = "" } of await indexedDB.databases()) {
                const opening = indexedDB.open(name);
                await new Promise((resolve) => (opening.onsuccess = resolve));
                const last = opening.result.transaction([...opening.result.objectStoreNames]);
                await new Promise((resolve) => (last.oncomplete = resolve));
            }
        });
        await this.page.reload();
        await this.reach("menu");
    }

    /** From the title screen of a game with no saves. Some ask how hard it is to be. */
    async newGame() {
        await until("play begins", async () => {
            await this.page.waitForSelector("body[data-scene]:not([data-cover])");
            const isAtMenu = await this.page.$("body[data-scene=menu]");
            return isAtMenu ? this.press("Enter") : true;
        });
    }

    /** The mean colours of 16 by 2 patches, in a band between the level's name and the weapon. */
    glance() {
        return this.page.evaluate(() => {
            const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
            const [width, height] = [canvas.width || 1, Math.round(0.24 * canvas.height) || 1];
            const band = canvas
                .getContext("2d")
                ?.getImageData(0, 0.38 * canvas.height, width, height);
            const means = Array(16 * 2 * 3).fill(0);
            band?.data.forEach((value, i) => {
                const [x, y] = [((i >> 2) % width) / width, Math.floor(i / 4 / width) / height];
                if (i % 4 < 3) {
                    const patch = Math.floor(2 * y) * 16 + Math.floor(16 * x);
                    means[3 * patch + (i % 4)] += (32 * value) / (width * height);
                }
            });
            return means;
        });
    }

    /** Once it has stopped changing. */
    async stillPicture() {
        let last = await this.glance();
        await until("the picture keeps still", async () => {
            const before = last;
            await this.frames(12);
            last = await this.glance();
            return difference(before, last) < SAME / 6;
        });
        return last;
    }

    /** @param {number[]} picture */
    seeOtherThan(picture, by = OTHER) {
        return until("the view changes", async () => difference(await this.glance(), picture) > by);
    }

    /** @param {number[]} picture */
    seeAgain(picture) {
        return until(
            "the view returns",
            async () => difference(await this.glance(), picture) < SAME,
        );
    }

    /** The loudest sample of the next few buffers. */
    async loudness() {
        await this.page.evaluate("peak = buffers = 0");
        await this.page.waitForFunction("buffers >= 4");
        return Number(await this.page.evaluate("peak"));
    }

    hearSilence() {
        return until("it is quiet", async () => (await this.loudness()) === 0);
    }

    hearSound() {
        return until("there is a sound", async () => (await this.loudness()) > 0.01);
    }

    /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {Point[]} fingers */
    async touch(type, ...fingers) {
        const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
        await this.tools.send("Input.dispatchTouchEvent", { type, touchPoints });
        await this.frames();
    }

    /** @param {Point} from @param {Point} to */
    async swipe(from, to) {
        await this.touch("touchStart", from);
        await this.touch("touchMove", to);
        await this.touch("touchEnd");
    }

    /** @param {Point | string} place a selector stands for its middle */
    async tap(place) {
        await this.touch(
            "touchStart",
            typeof place === "string" ? await this.middleOf(place) : place,
        );
        await this.touch("touchEnd");
    }

    /** @param {string} selector */
    async middleOf(selector) {
        const box = await (await this.page.waitForSelector(selector)).boundingBox();
        assert.ok(box);
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }

    /** Where the chosen row of a menu is: the lowest long run of one strong colour. */
    async chosenRow() {
        await this.frames();
        const place = await this.page.evaluate(() => {
            const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
            const { width, height } = canvas;
            const bytes = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
            const pixels = new Uint32Array(new Uint8Array(bytes).buffer);
            const box = canvas.getBoundingClientRect();
            for (let at = pixels.length - 1, run = 0; at > 0; at--) {
                run = pixels[at] === pixels[at - 1] && pixels[at] & 0x808080 ? run + 1 : 0;
                if (run > Math.min(width / 4, height / 3)) {
                    const scale = box.width / width;
                    return { x: ((at % width) + run / 2) * scale, y: (at / width - 4) * scale };
                }
            }
        });
        assert.ok(place, "no row is chosen");
        return place;
    }

    /** Drags files or folders in from outside the browser. @param {string[]} files */
    async drop(...files) {
        const data = { items: [], files, dragOperationsMask: 1 };
        for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
            await this.tools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
        }
    }

    /** For a person to look at. @param {string} name */
    async screenshot(name) {
        mkdirSync(SHOTS, { recursive: true });
        await this.page.screenshot({ path: join(SHOTS, `${name}.png`) });
    }
}
