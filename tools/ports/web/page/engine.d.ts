// engine.js is built by Emscripten. Its _page_ functions are in ../page_events.c.

export interface Engine {
    HEAPU8: Uint8Array<ArrayBuffer>;
    FS: {
        isDir(mode: number): boolean;
        mkdirTree(path: string): void;
        readdir(path: string): string[];
        readFile(path: string): Uint8Array<ArrayBuffer>;
        rename(...paths: string[]): void;
        stat(path: string): { ino: number; mode: number; mtime: Date };
        unlink(...paths: string[]): void;
        utime(path: string, read: number, written: number): void;
        writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
    };
    PATH: { normalize(path: string): string };
    callMain(words: string[]): number | undefined;
    ccall(name: string, result: "string", types: string[], values: unknown[]): string;

    _page_click(x: number, y: number, down: boolean): void;
    _page_escape(): void;
    _page_fullscreen(isOn: boolean): void;
    _page_move(x: number, y: number, dx: number, dy: number): void;
    _page_pause(): void;
    _page_press(button: number, down: boolean): void;
    _page_quit(): void;
    _page_redraw(): void;
    _page_scroll(isUp: boolean): void;
    _page_steer(x: number, y: number): void;
}

export default function createEngine(settings: object): Promise<Engine>;
