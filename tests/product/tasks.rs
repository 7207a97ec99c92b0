//! `perch task`, `perch run` and the snippets for shells.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    os::unix::process::ExitStatusExt,
    process::{Child, Command, Stdio},
    thread,
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::{
    desktop::Desktop,
    user::User,
    waiting::{wait_for, wait_until},
};

const PERCH: &str = env!("CARGO_BIN_EXE_perch");

/// Each as "state label".
pub fn tasks(user: &User) -> Vec<String> {
    let line =
        |it: &Value| format!("{} {}", it["state"].as_str().unwrap(), it["label"].as_str().unwrap());
    user.status()["tasks"].as_array().unwrap().iter().map(line).collect()
}

fn run_script(user: &User, script: &str) -> Command {
    let mut command = user.command("run -- /bin/sh -c");
    command.arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Returns once it has printed a line.
fn started(command: &mut Command) -> Child {
    let mut child = command.spawn().unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child
}

/// The command line, on a terminal of its own.
fn on_a_terminal(user: &User, line: &str) -> Command {
    let mut command = user.program("script");
    command.args(["--quiet", "--return", "--command", line, "/dev/null"]).env("TERM", "dumb");
    command.env("PERCH_HOME", user.path("perch")).stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

#[test]
#[ignore = "needs Xvfb and openbox; use tests/run"]
fn a_task_is_in_the_status_and_the_events_and_on_a_sign_that_a_click_clears() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    user.fail("task build done", 1, "not running");
    let _host = user.start();
    let mut events = user.watch();
    user.fail("task build working --progress 120", 2, "from 0 to 100");
    user.run("task build working --label Building --progress 40%");
    assert_eq!(
        user.status()["tasks"],
        json!([{"id": "build", "state": "working", "label": "Building", "progress": 40}])
    );
    user.run_all(["task build failed", "task tests done"]);
    assert_eq!([(); 2].map(|()| events.hears("task")), ["build working", "build failed"]);
    user.sees("it land", |pet| pet.support.is_some());
    let [x, y, width, height] = desktop.wait_for_window("Perch sign");
    desktop.keep_screenshot("task");
    desktop.click(x + width / 2, y + height / 2, 1);
    wait_until("the click", || tasks(&user) == ["done tests"]);
}

#[test]
fn run_passes_input_output_and_status_through_with_a_host_a_frozen_one_or_none() {
    let user = User::new();
    let check = || {
        let mut child = run_script(&user, "cat; printf 'oops\\377' >&2; exit 7").spawn().unwrap();
        child.stdin.take().unwrap().write_all(b"\0bytes\xff").unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stdout[..], &output.stderr[..]),
            (Some(7), &b"\0bytes\xff"[..], &b"oops\xff"[..])
        );
    };
    check();
    let host = user.start();
    check();
    assert_eq!(user.run("run --label Greeting echo --label hi"), "--label hi\n");
    user.fail("run -- no-such-program secret", 127, "cannot run no-such-program");
    assert_eq!(tasks(&user), ["failed no-such-program", "failed sh", "done Greeting"]);
    host.signal(Signal::STOP);
    check();
    host.signal(Signal::CONT);
}

/// Tests that a shell has started in the background ignore SIGINT, and so would every program that they start.
fn heed_interrupts() {
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
}

#[test]
fn run_passes_signals_on_dies_as_its_command_does_and_its_task_goes_with_it() {
    heed_interrupts();
    let user = User::new();
    let _host = user.start();
    let signalled = |command: &mut Command, signal| {
        let mut child = started(command);
        wait_until("the task", || tasks(&user).contains(&"working sh".to_owned()));
        kill_process(Pid::from_child(&child), signal).unwrap();
        wait_for("its end", || child.try_wait().unwrap())
    };
    for signal in [Signal::INT, Signal::KILL] {
        assert_eq!(
            signalled(&mut run_script(&user, "echo; exec cat"), signal).signal(),
            Some(signal.as_raw())
        );
        assert_eq!(tasks(&user), [""; 0]);
    }
    let trapping = &mut run_script(&user, "trap 'exit 9' TERM; echo; while sleep 0.1; do :; done");
    assert_eq!(signalled(trapping, Signal::TERM).code(), Some(9));

    // The C library keeps the signals above the first 28 for itself.
    let ignored = |line: &str| {
        let output = user.program("nohup").args(line.split(' ')).output().unwrap().stdout;
        String::from_utf8_lossy(&output[output.len() - 8..]).into_owned()
    };
    let probe = "grep SigIgn /proc/self/status";
    assert_eq!(ignored(&format!("{PERCH} run -- {probe}")), ignored(probe));
}

#[test]
fn run_leaves_its_command_the_terminal_and_one_ctrl_c() {
    heed_interrupts();
    let user = User::new();
    user.write("count.sh", "n=0; trap 'n=$((n+1))' INT; [ -t 0 -a -t 1 ] && echo ready; sleep 50; sleep 1; exit $((40+n))");
    let mut terminal =
        started(&mut on_a_terminal(&user, &format!("exec {PERCH} run -- sh count.sh")));
    terminal.stdin.as_mut().unwrap().write_all(b"\x03").unwrap();
    assert_eq!(wait_for("its end", || terminal.try_wait().unwrap()).code(), Some(41));
}

#[test]
#[ignore = "needs zsh and fish; use tests/run"]
fn each_shell_reports_a_long_command_by_its_name_alone_and_keeps_its_status() {
    let check = |shell: &str, start: &str, status: &str| {
        let user = User::new();
        let _host = user.start();
        user.write("snippet", user.run(&format!("setup shell {shell}")));
        user.write("bin/slow", "#!/bin/sh\nsleep 12; exit 3");
        user.program("chmod").args(["+x", "bin/slow"]).status().unwrap();
        let mut terminal = on_a_terminal(&user, start).stdout(Stdio::null()).spawn().unwrap();
        let lines = format!(
            "source ./snippet\nsource ./snippet\n\nsleep 1\ncd . && TOKEN=\"my cat secret\" ./bin/slow --key secret\necho {status} > status\nexit\n"
        );
        terminal.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
        wait_for(shell, || terminal.try_wait().unwrap());
        assert_eq!(
            (tasks(&user), fs::read_to_string(user.path("status")).unwrap()),
            (vec!["failed slow".to_owned()], "3\n".to_owned()),
            "{shell}"
        );
    };
    thread::scope(|scope| {
        scope.spawn(|| check("bash", "bash --norc -i", "$?"));
        scope.spawn(|| check("zsh", "zsh -f -i", "$?"));
        scope.spawn(|| check("fish", "fish --no-config -i", "$status"));
    });
}
