//! Connects coding agents and shells to the tasks: adds hooks to their settings, and reads what those send.

mod connection;
mod hook_command;
mod payload;
mod settings_file;
mod shells;
mod table;

pub use connection::Connection;
pub use shells::{Shell, report_of_shell};
pub use table::{AGENTS, Agent};
