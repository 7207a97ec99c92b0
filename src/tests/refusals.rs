//! A failed reply has a code that programs can decide by.

use serde_json::json;

use super::host::Host;
use crate::{base::error::ErrorKind, protocol::Reply};

#[test]
fn each_kind_of_refusal_has_its_code() {
    let mut host = Host::new();
    host.ask(json!({"command": "add", "pack": "cat", "count": 2}));
    host.set("hunger", 100);
    let broken = host.path("broken");
    std::fs::create_dir(&broken).unwrap();
    std::fs::write(broken.join("pet.ron"), "(clips: {\"idle\": \"gone.png\"})").unwrap();
    for (command, code) in [
        (json!({"command": "set", "key": "size", "value": 9000}), "invalid"),
        (json!({"command": "set", "key": "speed", "value": "fast"}), "invalid"),
        (json!({"command": "remind", "text": "Tea", "in": "soon"}), "invalid"),
        (json!({"command": "add", "pack": "cat", "count": 0}), "invalid"),
        (json!({"command": "say", "text": "Hello", "pet": "nobody"}), "not_found"),
        (json!({"command": "add", "pack": "unicorn"}), "not_found"),
        (json!({"command": "pose", "name": "juggle"}), "not_found"),
        (json!({"command": "buy", "item": "yacht"}), "not_found"),
        (json!({"command": "set", "key": "colour", "value": "red"}), "not_found"),
        (json!({"command": "cancel_reminder", "id": 7}), "not_found"),
        (json!({"command": "forget", "pet": "cat"}), "ambiguous"),
        (json!({"command": "add", "pack": "cat", "count": 499}), "limit"),
        (json!({"command": "feed"}), "refused"),
        (json!({"command": "add", "pack": broken}), "broken_pack"),
        (json!({"command": "panel"}), "unavailable"),
    ] {
        let reply = Reply::from(host.try_ask(command.clone()).unwrap_err());
        assert_eq!(json!(reply)["code"], code, "{command}: {reply:?}");
    }
}

#[test]
fn a_code_of_a_later_perch_reads_as_failed() {
    let reply: Reply =
        serde_json::from_str(r#"{"ok": false, "error": "No", "code": "new"}"#).unwrap();
    assert_eq!(reply.into_result().unwrap_err().kind, ErrorKind::Failed);
}
