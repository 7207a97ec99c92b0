// As much of KWin and GNOME Shell as the scripts use, for the type checker.

interface DesktopRect { x: number; y: number; width: number; height: number }

interface KWinSignal { connect(action: (window: KWinWindow) => void): void }
interface KWinWindow {
    internalId: unknown; resourceClass: unknown; caption: string; pid: number;
    frameGeometry: DesktopRect; stackingOrder: number;
    normalWindow: boolean; dialog: boolean; moveableAcrossScreens: boolean;
    fullScreen: boolean; minimized: boolean; hidden?: boolean; deleted?: boolean;
    onAllDesktops: boolean; desktop?: unknown; desktops?: unknown[]; activities?: string[]; output?: unknown;
}
declare const PERCH_PID: number;
declare const KWin: { MaximizeArea: number };
declare const workspace: {
    clientList?: () => KWinWindow[]; stackingOrder: KWinWindow[];
    activeClient?: KWinWindow; activeWindow?: KWinWindow;
    numScreens: number; screens?: unknown[]; virtualScreenSize: { width: number };
    currentDesktop: unknown; currentActivity: string; cursorPos: { x: number; y: number };
    currentDesktopForScreen?: (screen: unknown) => unknown;
    clientArea(kind: number, screen: unknown, desktop: unknown): DesktopRect;
};
declare class QTimer { singleShot: boolean; interval: number; timeout: KWinSignal; start(): void }
declare function callDBus(...addressAndValues: (string | number)[]): void;

interface ShellObject {
    connectObject(signal: string, action: (source: unknown, window: MetaWindow) => void, owner: object): void;
    disconnectObject(owner: object): void;
}
interface MetaWorkspace { get_work_area_for_monitor(index: number): DesktopRect }
interface MetaWindow extends ShellObject {
    get_id(): number; get_title(): string | null; get_wm_class(): string | null;
    get_window_type(): number; get_frame_rect(): DesktopRect;
    is_override_redirect(): boolean; is_fullscreen(): boolean;
    showing_on_its_workspace(): boolean; located_on_workspace(workspace: MetaWorkspace): boolean;
}
declare const global: {
    get_pointer(): number[];
    workspace_manager: ShellObject & { get_active_workspace(): MetaWorkspace };
    display: ShellObject & {
        list_all_windows(): MetaWindow[]; sort_windows_by_stacking(windows: MetaWindow[]): MetaWindow[];
        get_focus_window(): MetaWindow | null; get_n_monitors(): number; get_size(): number[];
    };
};
declare module "gi://Meta" {
    const Meta: { WindowType: Record<"NORMAL" | "DIALOG" | "MODAL_DIALOG" | "UTILITY", number> };
    export default Meta;
}
declare module "gi://GLib" {
    const GLib: {
        PRIORITY_LOW: number; PRIORITY_DEFAULT: number;
        Variant: new (signature: string, values: unknown[]) => object;
        timeout_add(priority: number, ms: number, action: () => boolean): number;
        source_remove(timer: number): void;
    };
    export default GLib;
}
declare module "gi://Gio" {
    const Gio: {
        BusType: { SESSION: number }; BusNameWatcherFlags: { NONE: number }; DBusCallFlags: { NO_AUTO_START: number };
        DBus: { session: { call(...details: unknown[]): void } };
        bus_watch_name(bus: number, name: string, flags: number, appeared: () => void, vanished: () => void): number;
        bus_unwatch_name(watch: number): void;
    };
    export default Gio;
}
declare module "resource:///org/gnome/shell/extensions/extension.js" {
    export class Extension {}
}
