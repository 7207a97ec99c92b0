//! `perch hook`, `perch setup` and `perch mcp`, with payloads of our own and a scratch home folder.

use std::{
    fs::{self, Permissions},
    io::Write,
    os::unix::fs::{PermissionsExt, symlink},
    process::{Command, Stdio},
};

use rmcp::{
    ServiceExt,
    model::{CallToolRequestParams, object},
    transport::TokioChildProcess,
};
use rustix::process::Signal;
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::{tasks::tasks, user::User, waiting::wait_for};

const PRIVATE: &str = "hunter2";

fn payload(event: &str) -> String {
    json!({
        "hook_event_name": event, "session_id": "s1", "cwd": format!("/home/{PRIVATE}/shop"), "prompt": PRIVATE,
        "transcript_path": PRIVATE, "tool_input": {"command": PRIVATE}, "tool_response": PRIVATE.repeat(100_000),
    })
    .to_string()
}

/// With no input, that is left open. It must exit with 0 and print nothing.
#[track_caller]
fn feed(command: &mut Command, input: Option<&[u8]>) {
    let streams = command
        .env("PERCH_LOG", "trace")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut hook = streams.spawn().unwrap();
    input.inspect(|it| hook.stdin.take().unwrap().write_all(it).unwrap());
    wait_for("the hook to end", || hook.try_wait().unwrap());
    let output = hook.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stdout.is_empty() && output.stderr.is_empty(),
        "{output:?}"
    );
}

fn as_the_agent(user: &User, program: &str) -> Command {
    let mut command = user.program(program);
    command.env("PERCH_HOME", user.path("perch"));
    command
}

#[test]
fn a_hook_is_silent_and_succeeds_whatever_it_is_given_and_however_the_host_is() {
    let (user, stop) = (User::new(), payload("Stop"));
    let check = || {
        for arguments in
            ["hook", "hook --help", "hook nobody", "hook claude --bad -x", "hook claude"]
        {
            feed(&mut user.command(arguments), Some(stop.as_bytes()));
        }
        for input in [&b""[..], b"\xff\0{", b"[]", b"{\"session_id\": 5}"] {
            feed(&mut user.command("hook gemini"), Some(input));
        }
        feed(&mut user.command("hook cursor"), None);
    };
    check();
    let host = user.start();
    host.signal(Signal::STOP);
    check();
    host.signal(Signal::CONT);
}

#[test]
fn the_hooks_that_setup_writes_follow_a_conversation_and_keep_nothing_private() {
    let user = User::new();
    let host = {
        let host = crate::process::Process::start(
            user.command("--virtual").env("PERCH_LOG", "perch=trace"),
        );
        wait_for("the host", || user.try_status());
        host
    };
    let mut events = user.watch();
    user.run("setup claude");
    let settings: Value = user.read(".claude/settings.json").parse().unwrap();
    for (event, state) in [
        ("UserPromptSubmit", "working"),
        ("PermissionRequest", "waiting"),
        ("PostToolUse", "working"),
        ("Stop", "done"),
        ("PostToolUse", "done"),
    ] {
        let line = settings["hooks"][event][0]["hooks"][0]["command"].as_str().unwrap();
        feed(
            as_the_agent(&user, "sh").args(["-c", line]),
            Some(format!("\u{feff}{}", payload(event)).as_bytes()),
        );
        assert_eq!(tasks(&user), [format!("{state} Claude Code: shop")]);
    }
    assert_eq!(events.hears("task"), "claude:s1 working");
    let notice = json!({"type": "agent-turn-complete", "thread-id": "s1", "cwd": "/shop", "input-messages": [PRIVATE]});
    feed(user.command("hook codex").arg(notice.to_string()), None);
    assert_eq!(tasks(&user), ["done Codex: shop", "done Claude Code: shop"]);

    user.run("quit");
    assert!(
        user.read("perch/save.ron").contains("Codex: shop") && !host.output().contains(PRIVATE)
    );
    for file in
        WalkDir::new(user.path("")).into_iter().flatten().filter(|it| it.file_type().is_file())
    {
        assert!(
            !String::from_utf8_lossy(&fs::read(file.path()).unwrap()).contains(PRIVATE),
            "{file:?}"
        );
    }
}

#[test]
fn setup_keeps_a_link_and_its_permissions_follows_the_variable_and_shows_in_doctor() {
    let (mut user, mine) = (User::new(), "{\n\t// Mine\n\t\"theme\": \"dark\"\n}\n");
    user.write("dotfiles/gemini.json", mine);
    let set_mode = |user: &User, mode| {
        fs::set_permissions(user.path("dotfiles/gemini.json"), Permissions::from_mode(mode))
            .unwrap()
    };
    fs::create_dir_all(user.path("elsewhere/.gemini")).unwrap();
    symlink("../../dotfiles/gemini.json", user.path("elsewhere/.gemini/settings.json")).unwrap();
    user.set_variable("GEMINI_CLI_HOME", user.path("elsewhere"));
    let connected = || {
        let findings: Value = user.run("doctor --json").parse().unwrap();
        let agents = findings["agents"].as_array().unwrap().iter();
        Vec::from_iter(agents.filter(|it| it["connected"] == true).map(|it| it["name"].clone()))
    };
    set_mode(&user, 0o444);
    user.fail("setup gemini", 1, "read-only");
    set_mode(&user, 0o640);
    assert!(
        user.run("setup gemini").starts_with("Connected Gemini CLI")
            && user.run("setup gemini").contains("already")
    );
    assert!(user.read("dotfiles/gemini.json").contains("\n\t\"hooks\": {\n\t\t\"BeforeAgent\""));
    assert_eq!(connected(), ["gemini"]);
    user.run("setup gemini --remove");
    assert!(connected().is_empty() && user.path("elsewhere/.gemini/settings.json").is_symlink());
    let mode =
        fs::metadata(user.path("dotfiles/gemini.json")).unwrap().permissions().mode() & 0o777;
    assert_eq!((user.read("dotfiles/gemini.json").as_str(), mode), (mine, 0o640));
}

#[test]
#[ignore = "needs nodejs; use tests/run"]
fn the_opencode_plugin_reports_through_either_of_its_interfaces() {
    let user = User::new();
    let _host = user.start();
    user.run("setup opencode");
    user.write("perch.mjs", user.read(".config/opencode/plugins/perch.js"));
    user.write(
        "opencode.mjs",
        r#"import plugin from "./perch.mjs";
        const { event } = await plugin.server({ directory: "/code/one" });
        for (const type of ["message.updated", "session.error", "session.idle"]) await event({ event: { type, properties: { sessionID: "1" } } });
        async function* subscribe() { yield { type: "permission.asked", data: { sessionID: "2" } }; }
        plugin.setup({ event: { subscribe }, location: { directory: "/code/two" } });"#,
    );
    feed(as_the_agent(&user, "node").arg("opencode.mjs"), None);
    assert_eq!(tasks(&user), ["waiting opencode: two", "failed opencode: one"]);
}

#[test]
fn an_mcp_client_lists_the_tools_and_calls_each() {
    let user = User::new();
    assert_eq!(user.run("mcp"), "");
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let server =
            TokioChildProcess::new(tokio::process::Command::from(user.command("mcp"))).unwrap();
        let client = ().serve(server).await.unwrap();
        let tools = client.list_all_tools().await.unwrap();
        assert_eq!(
            Vec::from_iter(tools.iter().map(|it| &it.name)),
            ["say", "pose", "task", "status"]
        );
        let call = async |name: &'static str, fields: Value| {
            let result = client
                .call_tool(CallToolRequestParams::new(name).with_arguments(object(fields)))
                .await
                .ok()?;
            Some((
                result.is_error == Some(true),
                json!(result.content)[0]["text"].as_str()?.to_owned(),
            ))
        };
        let (has_failed, why) = call("status", json!({})).await.unwrap();
        assert!(has_failed && why.contains("not running"), "{why}");

        let _host = user.start();
        assert_eq!(call("quit", json!({})).await, None);
        assert!(call("task", json!({"id": "a", "state": "nearly"})).await.unwrap().0);
        call("say", json!({"text": PRIVATE, "seconds": 600, "command": "quit"})).await.unwrap();
        call("pose", json!({"name": "sleep", "seconds": 600})).await.unwrap();
        call("task", json!({"id": "a", "state": "waiting"})).await.unwrap();
        user.sees("it obey", |pet| pet.says(PRIVATE) && pet.state == "sleep");
        let status = call("status", json!({})).await.unwrap().1;
        assert!(
            status.parse::<Value>().unwrap()["tasks"][0]["state"] == "waiting"
                && !status.contains(PRIVATE)
        );
        client.cancel().await.unwrap();
    });
}
