// Tells Perch where the windows and the cursor are. It runs in KWin 5.27 and 6, and changes nothing.
// Perch puts a line that defines PERCH_PID before this one.

/** Windows that move are reported this often. */
const REPORT_MS = 25;
const POINT_MS = 150;

/**
 * @param {string} method
 * @param {(string | number)[]} values
 */
function tell(method, ...values) {
    callDBus("org.perch.Desktop", "/org/perch/Desktop", "org.perch.Desktop", method, ...values);
}

/**
 * Gives a function that runs `action` once, soon, however often it is called meanwhile.
 * @param {number} delayMs
 * @param {() => void} action
 * @returns {() => void}
 */
function batched(delayMs, action) {
    const timer = new QTimer();
    let isDue = false;
    timer.singleShot = true;
    timer.interval = delayMs;
    timer.timeout.connect(() => {
        isDue = false;
        action();
    });
    return () => {
        if (!isDue) {
            isDue = true;
            timer.start();
        }
    };
}

/** @param {DesktopRect} rect @returns {number[]} */
function area(rect) {
    return [rect.x, rect.y, rect.width, rect.height];
}

/** @returns {KWinWindow[]} Back to front. */
function allWindows() {
    if (workspace.clientList) {
        return Array.from(workspace.clientList()).sort((a, b) => a.stackingOrder - b.stackingOrder);
    }
    return Array.from(workspace.stackingOrder);
}

/** @param {KWinWindow} window @returns {boolean} */
function isLedge(window) {
    // Layer surfaces, such as launchers and other pets, pass for normal windows that cannot be moved.
    const isReal = window.moveableAcrossScreens || window.fullScreen;
    return (window.normalWindow || window.dialog) && isReal && !window.deleted && window.pid !== PERCH_PID;
}

/**
 * From Plasma 6.7, each screen can be on a desktop of its own.
 * @param {unknown} screen
 * @returns {unknown}
 */
function desktopOn(screen) {
    return workspace.currentDesktopForScreen && screen ? workspace.currentDesktopForScreen(screen) : workspace.currentDesktop;
}

/** @param {KWinWindow} window @returns {boolean} */
function isShowing(window) {
    const current = desktopOn(window.output);
    const isOnDesktop = window.onAllDesktops || window.desktop === current || Array.from(window.desktops || []).includes(current);
    const activities = Array.from(window.activities || []);
    const isInActivity = activities.length === 0 || activities.includes(workspace.currentActivity);
    return isOnDesktop && isInActivity && !window.minimized && !window.hidden;
}

const reportSoon = batched(REPORT_MS, () => {
    const active = workspace.activeWindow || workspace.activeClient;
    const screens = workspace.screens || Array.from(Array(workspace.numScreens).keys());
    tell("Report", JSON.stringify({
        windows: allWindows().filter(isLedge).map(window => ({
            id: String(window.internalId),
            frame: area(window.frameGeometry),
            showing: isShowing(window),
            fullscreen: window.fullScreen,
            focused: window === active,
            app: String(window.resourceClass),
        })),
        title: active && isLedge(active) ? active.caption : null,
        work_areas: Array.from(screens).map(it => area(workspace.clientArea(KWin.MaximizeArea, it, desktopOn(it)))),
        width: workspace.virtualScreenSize.width,
    }));
});

const pointSoon = batched(POINT_MS, () => tell("Point", workspace.cursorPos.x | 0, workspace.cursorPos.y | 0));

/**
 * Connects those of the signals that this version of KWin has.
 * @param {object} source
 * @param {string} names
 * @param {(window: KWinWindow) => void} action
 */
function on(source, names, action) {
    for (const name of names.split(" ")) {
        const signal = /** @type {Record<string, KWinSignal | undefined>} */ (source)[name];
        if (signal) {
            signal.connect(action);
        }
    }
}

/** @param {KWinWindow} window */
function follow(window) {
    if (window.pid !== PERCH_PID) {
        on(window, "frameGeometryChanged minimizedChanged fullScreenChanged captionChanged", reportSoon);
        on(window, "desktopsChanged desktopChanged activitiesChanged stackingOrderChanged hiddenChanged outputChanged", reportSoon);
        reportSoon();
    }
}

on(workspace, "windowAdded clientAdded", follow);
on(workspace, "windowRemoved clientRemoved windowActivated clientActivated", reportSoon);
on(workspace, "currentDesktopChanged currentActivityChanged virtualScreenGeometryChanged", reportSoon);
on(workspace, "cursorPosChanged", pointSoon);
allWindows().forEach(follow);
reportSoon();
pointSoon();
