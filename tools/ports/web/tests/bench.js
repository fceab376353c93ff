// Times the shipped game's frames in Chromium, beside the native baseline's on one thread.
// Its arguments go to `tiltcast bench`.
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, PLAYER, ROOT, serve, tiltcast } from "./browser.js";

/** @typedef {{scene: string, mean_ms: number}} Result */

const USUAL = ["--scenes", "level-*", "--size", "1280x720"];
const ROUNDS = 3; // the best of which counts
// With these, the page's clock counts in steps of 5 microseconds and not 100.
const FINE_CLOCK = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
};

/** Runs in the page. @param {{paths: string[], words: string[]}} job */
async function benchInPage({ paths, words }) {
    const { fetchEngine, instantiate } = await import(`${location.origin}/download.js`);
    let output = "";
    const print = (/** @type {string} */ line) => (output += line);
    const engine = await instantiate(await fetchEngine(() => {}), { print });
    for (const path of paths) {
        engine.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        engine.FS.writeFile(path, new Uint8Array(await (await fetch(path)).arrayBuffer()));
    }
    engine.FS.chdir("/tiltcast-data");
    engine.callMain(words);
    return output;
}

const given = process.argv.slice(2);
const words = ["bench", "--json", "--threads", "1", "--isa", "baseline"];
words.push(...(given.length > 0 ? given : USUAL));
process.chdir(ROOT);

const site = mkdtempSync(join(tmpdir(), "tiltcast-bench-"));
cpSync(PLAYER, site, { recursive: true });
writeFileSync(join(site, "index.html"), "<!doctype html>");
for (const folder of ["maps", "textures"]) {
    cpSync(folder, join(site, "tiltcast-data", folder), { recursive: true });
}
const paths = readdirSync(join(site, "tiltcast-data"), { recursive: true, encoding: "utf8" })
    .map((name) => `/tiltcast-data/${name}`)
    .filter((path) => statSync(site + path).isFile());

const server = await serve(site, undefined, FINE_CLOCK);
const browser = await launch();
/** @type {Record<string, {native: number, Chromium: number}>} */
const best = {};
try {
    const page = await browser.newPage();
    page.on("console", (message) => console.error(message.text()));
    await page.goto(server.url);
    for (let round = 0; round < ROUNDS; round++) {
        const outputs = {
            native: tiltcast(...words),
            Chromium: await page.evaluate(benchInPage, { paths, words }),
        };
        for (const where of /** @type {const} */ (["native", "Chromium"])) {
            for (const result of /** @type {Result[]} */ (JSON.parse(outputs[where]).results)) {
                const times = (best[result.scene] ??= { native: Infinity, Chromium: Infinity });
                times[where] = Math.min(times[where], result.mean_ms);
            }
        }
    }
} finally {
    await browser.close();
    server.close();
    rmSync(site, { recursive: true });
}
console.log("Scene".padEnd(36), "Native ms", "Chromium ms", "Ratio");
for (const [scene, { native, Chromium }] of Object.entries(best)) {
    const figures = [native.toFixed(2).padStart(9), Chromium.toFixed(2).padStart(11)];
    console.log(scene.padEnd(36), ...figures, (Chromium / native).toFixed(2).padStart(5));
}
