//! `perch mcp`: four commands as tools of the Model Context Protocol, over standard input and output.

use rmcp::{
    ErrorData, RoleServer, ServerHandler, ServiceExt,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
        JsonObject, ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig,
        Tool, object,
    },
    service::{RequestContext, ServerInitializeError},
};
use serde_json::json;

use super::output::as_json;
use crate::{
    base::error::{Result, failure},
    control::Client,
    protocol::Reply,
    settings::Home,
};

struct PetTools(Home);

/// Each is named as its command is on the socket, and takes that command's fields.
fn tools() -> Vec<Tool> {
    let text = |help: &str| json!({"type": "string", "description": help});
    let pet = text("A pet's id or name from status. Without it, the first pet.");
    let seconds = json!({"type": "number", "description": "How long it lasts."});
    let tool = |name, help, properties, required: &[&str]| {
        Tool::new(
            name,
            help,
            object(json!({"type": "object", "properties": properties, "required": required})),
        )
    };
    let task = json!({
        "id": text("Any name. A later call with the same id changes that task."),
        "state": {"type": "string", "enum": ["working", "waiting", "done", "failed", "clear"]},
        "label": text("A few words for the sign."),
        "progress": {"type": "number", "minimum": 0, "maximum": 100},
        "pet": pet,
    });
    vec![
        tool(
            "say",
            "Have the user's desktop pet say a short line in a speech bubble.",
            json!({"text": text("Up to 280 characters."), "pet": pet, "seconds": seconds}),
            &["text"],
        ),
        tool(
            "pose",
            "Have the pet take a pose.",
            json!({"name": text("Such as sit, sleep or wave."), "pet": pet, "seconds": seconds}),
            &["name"],
        ),
        tool(
            "task",
            "Show how a long job stands, on a sign over the pet. Use waiting when it needs the user. \
             Waiting, done and failed stay until the user clicks them.",
            task,
            &["id", "state"],
        ),
        tool("status", "List the pets and the tasks, as JSON.", json!({}), &[]),
    ]
}

fn call(home: &Home, name: &str, mut fields: JsonObject) -> Result<String> {
    fields.insert("command".to_owned(), name.into());
    let command = serde_json::from_value(fields.into());
    let command = command.map_err(|error| failure!("{error}; see the tool's input schema"))?;
    let Reply { status, note, .. } = Client::connect(home)?.ask(&command)?;
    let Some(mut status) = status else { return Ok(note.unwrap_or_else(|| "Done.".to_owned())) };
    // A bubble can hold a window's title or a reminder, which are no business of a model's.
    status.pets.iter_mut().for_each(|it| it.bubble = None);
    status.pieces.iter_mut().for_each(|it| it.bubble = None);
    as_json(&status)
}

impl ServerHandler for PetTools {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("perch", env!("CARGO_PKG_VERSION")))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> std::result::Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(tools()))
    }

    async fn call_tool(
        &self,
        CallToolRequestParams { name, arguments, .. }: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> std::result::Result<CallToolResponse, ErrorData> {
        if tools().iter().all(|it| it.name != name) {
            return Err(ErrorData::invalid_params(
                "there is no such tool; use say, pose, task or status",
                None,
            ));
        }
        // It blocks the runtime's one thread, which keeps the calls in order.
        Ok(match call(&self.0, &name, arguments.unwrap_or_default()) {
            Ok(answer) => CallToolResult::success(vec![ContentBlock::text(answer)]),
            Err(error) => CallToolResult::error(vec![ContentBlock::text(error.message)]),
        }
        .into())
    }
}

/// Returns when standard input ends.
pub fn serve(home: &Home) -> Result {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build();
    let runtime = runtime.map_err(|error| failure!("cannot start the MCP server: {error}"))?;
    let outcome = runtime.block_on(async {
        match PetTools(home.clone()).serve(rmcp::transport::stdio()).await {
            Ok(server) => server.waiting().await.map(drop).map_err(|error| failure!("{error}")),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(failure!("{error}; `perch mcp` is for an MCP client to start")),
        }
    });
    // Its thread that reads standard input may never return.
    runtime.shutdown_background();
    outcome
}
