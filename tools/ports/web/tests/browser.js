// A plain file server on localhost, and headless Chromium.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = resolve(fileURLToPath(import.meta.url), "../../../../..");
export const PLAYER = join(ROOT, "build-web/player");

/** @type {Record<string, string>} */
const TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
};

/** Runs the native program. @param {string[]} words */
export function tiltcast(...words) {
    return execFileSync(join(ROOT, "build/tiltcast"), words, { encoding: "utf8", stdio: "pipe" });
}

/**
 * @param {string} folder
 * @param {(path: string) => Promise<unknown> | undefined} [delay] may hold a request up
 * @param {Record<string, string>} [headers]
 */
export async function serve(folder, delay, headers) {
    let sent = 0;
    const server = createServer(async (request, reply) => {
        const address = new URL(request.url ?? "", "http://localhost");
        const path = decodeURIComponent(address.pathname).replace(/\/$/, "/index.html");
        try {
            await delay?.(path);
            const bytes = await readFile(join(folder, resolve("/", path)));
            const type = TYPES[extname(path)] ?? "application/octet-stream";
            sent += bytes.length;
            reply.writeHead(200, {
                "Content-Type": type,
                "Content-Length": bytes.length,
                ...headers,
            });
            reply.end(bytes);
        } catch {
            reply.writeHead(404).end();
        }
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    return {
        url: `http://127.0.0.1:${port}/`,
        bytesSent: () => sent,
        close: () => {
            server.close();
            server.closeAllConnections();
        },
    };
}

/** CHROMIUM may name another than the one on the PATH. */
export function launch() {
    const found = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? found().trim(),
        args: [
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--autoplay-policy=document-user-activation-required",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ],
    });
}
