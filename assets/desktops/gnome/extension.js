// Tells Perch where the windows and the cursor are, while Perch runs. It changes nothing.

import Gio from "gi://Gio";
import GLib from "gi://GLib";
import Meta from "gi://Meta";
import { Extension } from "resource:///org/gnome/shell/extensions/extension.js";

const PERCH = "org.perch.Desktop";
/** Windows that move are reported this often. */
const REPORT_MS = 25;
const POINT_MS = 200;
const LEDGES = [Meta.WindowType.NORMAL, Meta.WindowType.DIALOG, Meta.WindowType.MODAL_DIALOG, Meta.WindowType.UTILITY];
const WINDOW_SIGNALS = [
    "position-changed", "size-changed", "workspace-changed", "shown", "unmanaged",
    "notify::minimized", "notify::fullscreen", "notify::title",
];

/**
 * @param {string} method
 * @param {string} signature
 * @param {(string | number)[]} values
 */
function tell(method, signature, values) {
    const body = new GLib.Variant(signature, values);
    Gio.DBus.session.call(PERCH, "/org/perch/Desktop", PERCH, method, body, null, Gio.DBusCallFlags.NO_AUTO_START, -1, null, null);
}

/** @param {DesktopRect} rect @returns {number[]} */
function area(rect) {
    return [rect.x, rect.y, rect.width, rect.height];
}

/** @returns {MetaWindow[]} Back to front. */
function ledges() {
    const all = global.display.list_all_windows();
    return global.display.sort_windows_by_stacking(all.filter(it => LEDGES.includes(it.get_window_type()) && !it.is_override_redirect()));
}

function report() {
    const workspace = global.workspace_manager.get_active_workspace();
    const focus = global.display.get_focus_window();
    const monitors = Array.from(Array(global.display.get_n_monitors()).keys());
    tell("Report", "(s)", [JSON.stringify({
        windows: ledges().map(window => ({
            id: String(window.get_id()),
            frame: area(window.get_frame_rect()),
            showing: window.showing_on_its_workspace() && window.located_on_workspace(workspace),
            fullscreen: window.is_fullscreen(),
            focused: window === focus,
            app: window.get_wm_class(),
        })),
        title: focus ? focus.get_title() : null,
        work_areas: monitors.map(it => area(workspace.get_work_area_for_monitor(it))),
        width: global.display.get_size()[0],
    })]);
}

/** Follows the desktop from when Perch appears until it goes. */
class Reporter {
    /** @type {Set<ShellObject>} */
    #sources = new Set();
    #reportTimer = 0;
    #pointTimer = 0;
    #lastPoint = "";

    constructor() {
        this.#on(global.display, ["restacked", "notify::focus-window", "workareas-changed"]);
        this.#on(global.workspace_manager, ["active-workspace-changed"]);
        global.display.connectObject("window-created", (_, window) => this.#follow(window), this);
        global.display.list_all_windows().forEach(window => this.#follow(window));
        this.#pointTimer = GLib.timeout_add(GLib.PRIORITY_LOW, POINT_MS, () => this.#point());
        report();
    }

    stop() {
        this.#sources.forEach(source => source.disconnectObject(this));
        [this.#reportTimer, this.#pointTimer].filter(Boolean).forEach(timer => GLib.source_remove(timer));
    }

    /** @param {MetaWindow} window */
    #follow(window) {
        // The pets themselves are such windows, and move all the time.
        if (!window.is_override_redirect()) {
            this.#on(window, WINDOW_SIGNALS);
            window.connectObject("unmanaged", () => this.#sources.delete(window), this);
        }
    }

    /** @param {ShellObject} source @param {string[]} signals */
    #on(source, signals) {
        this.#sources.add(source);
        signals.forEach(signal => source.connectObject(signal, () => this.#reportSoon(), this));
    }

    #reportSoon() {
        this.#reportTimer ||= GLib.timeout_add(GLib.PRIORITY_DEFAULT, REPORT_MS, () => {
            this.#reportTimer = 0;
            report();
            return false;
        });
    }

    /** @returns {boolean} That the timer goes on. */
    #point() {
        const point = global.get_pointer().slice(0, 2);
        if (String(point) !== this.#lastPoint) {
            this.#lastPoint = String(point);
            tell("Point", "(ii)", point);
        }
        return true;
    }
}

export default class PerchExtension extends Extension {
    /** @type {Reporter | null} */
    #reporter = null;
    #watch = 0;

    enable() {
        const start = () => (this.#reporter = new Reporter());
        this.#watch = Gio.bus_watch_name(Gio.BusType.SESSION, PERCH, Gio.BusNameWatcherFlags.NONE, start, () => this.#stop());
    }

    disable() {
        Gio.bus_unwatch_name(this.#watch);
        if (this.#reporter) {
            tell("Report", "(s)", ["null"]);
        }
        this.#stop();
    }

    #stop() {
        this.#reporter?.stop();
        this.#reporter = null;
    }
}
