//! Shell completions and the man page, made from the same definitions as `--help`.

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::{arguments::Arguments, output::write_raw};
use crate::base::error::Result;

/// With the commands that `--help` leaves out of its list.
fn every_command() -> Command {
    Arguments::command().mut_subcommands(|it| it.hide(false))
}

pub fn completions(shell: Shell) -> Result {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut every_command(), "perch", &mut script);
    write_raw(&script)
}

pub fn man_page() -> Result {
    let mut perch = every_command();
    perch.build();
    let (man, mut page) = (clap_mangen::Man::new(perch.clone()), Vec::new());
    // Writing to memory cannot fail.
    let _ = (man.render_title(&mut page))
        .and_then(|()| man.render_name_section(&mut page))
        .and_then(|()| man.render_synopsis_section(&mut page))
        .and_then(|()| man.render_options_section(&mut page));
    // The crate would refer to a page for each command, and one page is easier to search.
    page.extend(b".SH COMMANDS\n");
    for command in perch.get_subcommands() {
        let help =
            command.clone().term_width(70).render_long_help().to_string().replace('\\', r"\e");
        let lines: String =
            help.lines().map(|line| format!("\\&{}\n", line.replace('-', r"\-"))).collect();
        page.extend(format!(".SS {}\n.nf\n{lines}.fi\n", command.get_name()).bytes());
    }
    write_raw(&page)
}
