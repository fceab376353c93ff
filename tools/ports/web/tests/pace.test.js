import assert from "node:assert/strict";
import { test } from "node:test";
import { Pace, SIZES } from "../page/pace.js";

const FULL = 1080;

/**
 * Plays on a device with a display of 60 frames a second. Gives the size of each frame.
 * @param {Pace} pace @param {number} seconds @param {(size: number) => number} workAt
 */
function play(pace, seconds, workAt, displayMs = 1000 / 60) {
    const sizes = [];
    for (let now = 0; now < 1000 * seconds;) {
        const size = pace.size(FULL);
        const gap = Math.ceil(workAt(size) / displayMs) * displayMs;
        pace.add(workAt(size), gap, FULL);
        sizes.push(size);
        now += gap;
    }
    return sizes;
}

/** @param {number} fullMs */
const byPixels = (fullMs) => (/** @type {number} */ size) => fullMs * (size / FULL) ** 2;

test("a quick device keeps every pixel, even with a display of 30 frames a second", () => {
    assert.deepEqual(new Set(play(new Pace(SIZES), 10, byPixels(8))), new Set([FULL]));
    assert.deepEqual(new Set(play(new Pace(SIZES), 10, byPixels(8), 1000 / 30)), new Set([FULL]));
});

test("a slow one soon gets the largest size that it keeps up with", () => {
    const pace = new Pace(SIZES);
    play(pace, 3, byPixels(80));
    assert.deepEqual(new Set(play(pace, 20, byPixels(80))), new Set([400]));
});

test("the pixels come back when the scene gets easier", () => {
    const pace = new Pace(SIZES);
    play(pace, 5, byPixels(80));
    assert.equal(play(pace, 15, byPixels(5)).at(-1), FULL);
});

test("a stray slow frame changes nothing", () => {
    let count = 0;
    const sizes = play(new Pace(SIZES), 10, () => (++count % 200 < 2 ? 900 : 5));
    assert.deepEqual(new Set(sizes), new Set([FULL]));
});

test("a size that keeps failing is tried ever more rarely", () => {
    const sizes = play(new Pace(SIZES), 300, (size) => (size > 600 ? 30 : 2));
    assert.ok(sizes.filter((size, i) => size > sizes[i - 1]).length <= 8);
});
