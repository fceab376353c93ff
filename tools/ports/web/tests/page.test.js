// Plays packed games in Chromium. The pictures go to build-web/screenshots.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, PLAYER, ROOT, tiltcast } from "./browser.js";
import { until, Visit } from "./visit.js";

/** @import { Manifest } from "../page/download.js" */

const FREEDOOM = join(process.env.DOOMWADDIR ?? "/usr/share/games/doom", "freedoom1.wad");
const PHONE = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
const SIDEWAYS = { width: 844, height: 390 };
const UPRIGHT = { width: 390, height: 750 };

const scratch = fs.mkdtempSync(join(tmpdir(), "tiltcast-page-"));
const browser = await launch();
after(async () => {
    await browser.close();
    fs.rmSync(scratch, { recursive: true });
});

/** @param {string} game @param {string} name */
function pack(game, name) {
    tiltcast("pack", game, "--for", "web", "--player", PLAYER, "-o", join(scratch, name));
    return join(scratch, name);
}

/** @param {string} name @param {string[]} options */
function newGame(name, ...options) {
    tiltcast("new", join(scratch, name), ...options);
    return join(scratch, name);
}

/** @param {string} path */
const readJson = (path) => JSON.parse(fs.readFileSync(path, "utf8"));

/** @param {string} name @param {string | Uint8Array} contents */
function write(name, contents) {
    fs.writeFileSync(join(scratch, name), contents);
    return join(scratch, name);
}

/** Holds back the files that a pack lists as later, until they are let go. @param {string} folder */
function holdLaterFiles(folder) {
    /** @type {Manifest} */
    const { files } = readJson(join(folder, "files.json"));
    const later = files.filter((file) => file.later);
    let freed = 0;
    /** @type {(() => void)[]} */
    const waiting = [];
    /** Those of that many of the first levels, or else all. */
    const release = (levels = Infinity) => {
        freed = levels;
        waiting.splice(0).forEach((wake) => wake());
    };
    const delay = async (/** @type {string} */ path) => {
        const file = later.find((file) => `/game/${file.path}` === path);
        while (file && (file.level ?? Infinity) > freed) {
            await new Promise((resolve) => waiting.push(() => resolve(true)));
        }
    };
    return { held: later.map((file) => file.path), release, delay };
}

const starterGame = newGame("starter");
const starter = pack(starterGame, "starter-web");
const ghostGame = newGame("ghost", "--from", "ghost");
const ghost = pack(ghostGame, "ghost-web");

test("the starter game packs to under 4 MB", () => {
    const names = fs.readdirSync(starter, { recursive: true, encoding: "utf8" });
    assert.ok(names.reduce((sum, name) => sum + fs.statSync(join(starter, name)).size, 0) < 4e6);
});

test("new game, walk, fire, save, reload the page, continue", async (t) => {
    const visit = await Visit.begin(t, browser, starter);
    const { page } = visit;
    await visit.reach("menu");
    assert.equal(await page.title(), "My game");
    await visit.screenshot("title");
    await visit.newGame();
    await page.waitForFunction("document.pointerLockElement");
    const start = await visit.stillPicture();

    await page.keyboard.down("w");
    await visit.seeOtherThan(start);
    await page.keyboard.up("w");
    await visit.hearSilence();
    await page.mouse.down();
    await visit.hearSound();
    await visit.screenshot("firing");
    await page.mouse.up();
    const saved = await visit.stillPicture();
    await visit.press("F5");

    await page.evaluate("document.exitPointerLock()"); // as Escape does
    await visit.reach("menu");
    await visit.reload();
    await visit.screenshot("continue");
    await visit.press("Enter");
    await visit.reach("play");
    await visit.seeAgain(saved);
});

test("a setting outlasts the page, and follows the browser out of full screen", async (t) => {
    const visit = await Visit.begin(t, browser, starter);
    const { page } = visit;
    const isFull = () => page.evaluate("document.fullscreenElement !== null");
    await visit.reach("menu");
    await page.click("#fullscreen");
    await until("the screen is full", isFull);
    await visit.frames();
    await visit.reload();
    await page.mouse.click(700, 400);
    await until("it is full again after a click", isFull);
    await page.evaluate("document.exitFullscreen()");
    await visit.frames();
    await visit.press("Alt+Enter");
    await until("one press fills it again", isFull);
});

test("two tabs keep each other's saves", async (t) => {
    const first = await Visit.begin(t, browser, starter);
    await first.newGame();
    const second = new Visit(await first.page.context().newPage(), first.tools, first.server);
    await second.page.goto(first.server.url);
    await second.reach("menu");
    await first.page.bringToFront();
    await first.frames();
    await first.newGame(); // which resumes, if the other tab has paused it
    const start = await first.stillPicture();
    await first.page.keyboard.down("ArrowRight");
    await first.seeOtherThan(start);
    await first.page.keyboard.up("ArrowRight");
    const saved = await first.stillPicture();
    await first.press("F5");
    await second.page.bringToFront();
    await second.press("F3", "F3"); // which writes the settings
    await second.reload();
    await second.press("F9");
    await second.seeAgain(saved);
});

test("it says when storage is refused, and saves last until the page closes", async (t) => {
    const script = () => {
        indexedDB.open = () => {
            throw new DOMException("denied", "SecurityError");
        };
    };
    const visit = await Visit.begin(t, browser, starter, { script });
    await visit.reach("menu");
    assert.match(await visit.page.innerText("#notice"), /will not store/);
    await visit.screenshot("refused");
    await visit.newGame();
    const start = await visit.stillPicture();
    await visit.press("F5");
    await visit.page.keyboard.down("w");
    await visit.seeOtherThan(start);
    await visit.page.keyboard.up("w");
    await visit.press("F9");
    await visit.seeAgain(start);
});

test("it pauses and falls silent when hidden", async (t) => {
    const visit = await Visit.begin(t, browser, starter);
    await visit.newGame();
    await visit.page.waitForFunction("sound.state === 'running'");
    await visit.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    });
    await visit.reach("menu");
    await visit.page.waitForFunction("sound.state === 'suspended'");
});

test("it fits a frame, and follows its size", async (t) => {
    const framed = join(scratch, "framed");
    fs.cpSync(starter, framed, { recursive: true });
    write("framed/site.html", '<iframe src="index.html" style="border: 0" width=400 height=200>');
    const { page } = await Visit.begin(t, browser, framed, { path: "site.html" });
    const hasShape = (/** @type {number} */ shape) =>
        page.frames()[1].waitForFunction(`Math.abs(canvas.width / canvas.height - ${shape}) < 0.01
            && canvas.clientWidth === innerWidth && !document.body.dataset.cover`);
    await hasShape(2);
    await page.evaluate("document.querySelector('iframe').height = 400");
    await hasShape(1);
});

test("a slow device gets fewer pixels", async (t) => {
    const device = { viewport: { width: 1280, height: 720 } };
    const visit = await Visit.begin(t, browser, starter, { device, adapts: true });
    await visit.newGame();
    await visit.tools.send("Emulation.setCPUThrottlingRate", { rate: 20 });
    await visit.page.waitForFunction("canvas.height < 600 && canvas.clientHeight === 720");
});

test("a gamepad starts a game, walks and pauses", async (t) => {
    const script = () => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", buttons };
        Object.assign(window, { pad: Object.assign(pad, { axes: [0, 0, 0, 0] }) });
        navigator.getGamepads = () =>
            /** @type {any} */ ([{ ...pad, timestamp: performance.now() }]);
    };
    const visit = await Visit.begin(t, browser, starter, { script });
    const push = async (/** @type {number} */ button) => {
        for (const value of [1, 0]) {
            await visit.page.evaluate(
                `pad.buttons[${button}] = {pressed: ${value}, value: ${value}}`,
            );
            await visit.frames(4);
        }
    };
    const [A, START] = [0, 9];
    await visit.reach("menu");
    await until("play begins", async () => (await visit.page.$("[data-scene=play]")) ?? push(A));
    const start = await visit.stillPicture();
    for (const tilt of [-0.1, -0.5, -1]) {
        await visit.page.evaluate(`pad.axes[1] = ${tilt}`);
        await visit.frames();
    }
    await visit.seeOtherThan(start);
    await push(START);
    await visit.reach("menu");
});

test("a dropped map, WAD, folder or ZIP plays, and a bad file loses nothing", async (t) => {
    const visit = await Visit.begin(t, browser, starter);
    const { page } = visit;
    await visit.newGame();
    const start = await visit.stillPicture();

    const zip = pack(ghostGame, "ghost.zip");
    /** @type {[string, RegExp][]} */
    const bad = [
        [write("broken.json", '{"grid": ['), /broken\.json/],
        [write("cut.zip", fs.readFileSync(zip).subarray(0, 5000)), /ZIP is damaged/],
    ];
    for (const [path, words] of bad) {
        await visit.drop(path);
        await until(`it says ${words}`, async () => words.test(await page.innerText("#words")));
        await visit.reach("menu");
    }
    await visit.screenshot("bad-drop");
    await visit.press("Enter");
    await visit.seeAgain(start);

    const red = {
        legend: { "#": { wall: "#ff0000" }, ".": { floor: "#ff0000", ceiling: "#ff0000" } },
    };
    await visit.drop(
        write("red room.json", JSON.stringify({ ...red, grid: ["###", "#.#", "###"] })),
    );
    await until("the room is red", async () => {
        const [redness, greenness] = await visit.glance();
        return redness > 60 && greenness < 20;
    });
    await visit.reach("play");
    const room = await visit.glance();
    await visit.drop(FREEDOOM);
    await visit.seeOtherThan(room);
    await visit.reach("play");
    await visit.screenshot("wad");
    assert.ok(await page.isHidden("#notice"));

    await visit.drop(zip);
    const { title } = readJson(join(ghostGame, "game.json"));
    await until("the zipped game opens", async () => (await page.title()) === title);
    await visit.reach("menu");
    await visit.drop(starterGame);
    await until("the folder opens", async () => (await page.title()) === "My game");
    await visit.newGame();
    await visit.seeAgain(start);
});

test("fingers work the menus, walk, look, lean and fire", async (t) => {
    const visit = await Visit.begin(t, browser, starter, {
        device: { ...PHONE, viewport: SIDEWAYS },
    });
    const { page } = visit;
    await visit.reach("menu");
    await visit.screenshot("phone-title");
    await until("play begins", async () => {
        await page.waitForSelector("body:not([data-cover])");
        return (await page.$("[data-scene=play]")) ?? visit.tap(await visit.chosenRow());
    });
    const start = await visit.stillPicture();
    await visit.touch("touchStart", await visit.middleOf("[data-action=lean_right]"));
    await visit.seeOtherThan(start, 5);
    await visit.touch("touchEnd");
    await visit.seeAgain(start);
    await visit.swipe({ x: 450, y: 150 }, { x: 600, y: 150 });
    await visit.seeOtherThan(start);
    await visit.swipe({ x: 600, y: 150 }, { x: 450, y: 150 });
    await visit.seeAgain(start);

    await visit.hearSilence();
    const fire = await visit.middleOf("[data-action=fire]");
    await visit.touch("touchStart", fire);
    await visit.hearSound();
    await visit.touch("touchStart", fire, { x: 140, y: 260 });
    await visit.touch("touchMove", fire, { x: 140, y: 200 });
    await visit.screenshot("phone-play");
    await visit.touch("touchEnd");
    await visit.seeOtherThan(start);

    await page.setViewportSize(UPRIGHT);
    await visit.tap("#more");
    await visit.screenshot("phone-upright");
    const view = await visit.glance();
    await visit.tap("[data-action=map]");
    await visit.seeOtherThan(view);
    await visit.tap("#escape");
    await visit.reach("menu");
    await visit.tap("#escape");
    await visit.reach("play");
});

test("fingers read a story, and scroll the log", async (t) => {
    const game = newGame("story");
    const map = { ...readJson(join(game, "first.json")), script: "tale.lua" };
    const data = readJson(join(game, "game.json"));
    const pages = [..."W.W.W."].map((letter) => `${letter.repeat(12)} `.repeat(30));
    write("story/first.json", JSON.stringify(map));
    write("story/tale.lua", 'on("start", function() tell("tale") end)');
    write("story/game.json", JSON.stringify({ ...data, stories: { tale: pages } }));
    const device = { ...PHONE, viewport: UPRIGHT };
    const visit = await Visit.begin(t, browser, pack(game, "story-web"), { device });
    await visit.newGame();
    await visit.reach("reading");
    await visit.screenshot("phone-story");
    await until("the story ends", async () => {
        return (await visit.page.$("[data-scene=play]")) ?? visit.tap({ x: 300, y: 600 });
    });
    await visit.tap("#more");
    await visit.tap("[data-action=log]");
    await visit.reach("menu");
    const newest = await visit.stillPicture();
    await visit.swipe({ x: 200, y: 100 }, { x: 200, y: 240 });
    await visit.seeOtherThan(newest, 4);
    await visit.screenshot("phone-log");
    await visit.swipe({ x: 200, y: 300 }, { x: 200, y: 100 });
    await visit.seeAgain(newest);
});

test("music starts when it arrives", async (t) => {
    const { held, release, delay } = holdLaterFiles(ghost);
    assert.ok(held.some((path) => path.endsWith("music.ogg")));
    const visit = await Visit.begin(t, browser, ghost, { delay });
    /** @type {string[]} */
    const complaints = [];
    visit.page.on("console", (message) => complaints.push(message.text()));
    release(1);
    await visit.newGame();
    await visit.press("Escape");
    await visit.hearSilence();
    release();
    await visit.hearSound();
    assert.deepEqual(
        complaints.filter((text) => text.includes("music")),
        [],
    );
});

test("a player who is quicker than the download waits for a level, or a save", async (t) => {
    const game = newGame("late");
    const level = readJson(join(game, "first.json"));
    const data = readJson(join(game, "game.json"));
    const short = { ...level, grid: ["####", "#PX#", "####"] };
    write("late/short.json", JSON.stringify({ ...short, script: "leap.lua" }));
    write("late/leap.lua", 'on("start", function() finish("first.json") end)');
    write("late/title.json", JSON.stringify(short));
    write("late/last.json", JSON.stringify(short));
    const title = { map: "title.json", title_screen: true };
    const levels = ["short.json", title, "first.json", "last.json"];
    write("late/game.json", JSON.stringify({ ...data, levels }));
    const folder = pack(game, "late-web");
    const { release, delay } = holdLaterFiles(folder);
    const visit = await Visit.begin(t, browser, folder, { delay });

    await visit.pressUntilHeldUp("Enter");
    release(2);
    await visit.reach("menu"); // the tally, from which the script leads past level 2
    await visit.pressUntilHeldUp("Enter");
    await visit.screenshot("waiting");
    release(3);
    await visit.reach("play");
    const start = await visit.stillPicture();
    await visit.page.keyboard.down("ArrowRight");
    await visit.seeOtherThan(start);
    await visit.page.keyboard.up("ArrowRight");
    const saved = await visit.stillPicture();
    await visit.press("F5", "F9"); // which does not wait for level 4
    await visit.reach("play");

    release(0);
    await visit.reload();
    await visit.pressUntilHeldUp("Enter");
    release();
    await visit.reach("play");
    await visit.seeAgain(saved);
});

test("a file that is missing from the server is named", async (t) => {
    const delay = (/** @type {string} */ path) =>
        path.endsWith("first.json") ? Promise.reject(new Error()) : undefined;
    const visit = await Visit.begin(t, browser, starter, { delay });
    await visit.page.waitForSelector("body[data-cover=failed]");
    assert.match(await visit.page.innerText("#status"), /first\.json: the server says 404/);
    await visit.screenshot("missing");
});

test("the shipped game shows its title after at most 5 MB", async (t) => {
    const folder = pack(join(ROOT, "maps"), "shipped-web");
    const { release, delay } = holdLaterFiles(folder);
    const visit = await Visit.begin(t, browser, folder, {
        delay,
        device: { ...PHONE, viewport: SIDEWAYS },
    });
    await visit.reach("menu");
    t.diagnostic(`${visit.server.bytesSent()} bytes`);
    assert.ok(visit.server.bytesSent() <= 5e6);
    await visit.screenshot("shipped-title");
    release();
    await visit.newGame();
    await visit.screenshot("shipped-play");
});
