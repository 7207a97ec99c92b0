//! The arguments. The doc comments here are the text of `--help`.

use std::{num::NonZeroU32, path::PathBuf};

use bevy::color::Srgba;
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};

use super::{
    setup::Setup,
    tasks::{Reporting, Running},
    value_parsers::{cell_size, colour, number, point, screen_size, seconds},
};
use crate::{
    pet::MAX_PETS,
    settings::{SETTINGS, SettingKind, Settings},
};

/// The commands that are hidden from the list, so that it stays short.
const MORE_COMMANDS: &str = "More commands, each with its own --help:
  Pets      model, poses, summon, forget
  Care      shop, buy, use, jobs, work
  Scripts   flag, watch, simulate, inspect, hook, mcp
  Packs     open, uninstall, comments, render, export
  System    completions, man

PACK is an id from `perch list`, or else a path. PET is an id or a name from `perch status`.";

/// Pets that walk and jump on your windows. With no command, runs them on the desktop.
#[derive(Parser)]
#[command(
    name = "perch",
    version,
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true
)]
#[command(after_help = MORE_COMMANDS)]
pub struct Arguments {
    /// Run the pets on a virtual desktop, with no display
    #[arg(long)]
    pub r#virtual: bool,
    #[command(subcommand)]
    pub action: Option<Action>,
}

#[derive(Args)]
pub struct NewPet {
    /// The pet's name, which also names the folder
    pub name: String,
    /// Your art: a GIF, a sprite sheet or a folder of frames
    #[arg(long, value_name = "PATH")]
    pub from: Option<PathBuf>,
    /// The size of one frame of the sheet, if it is guessed wrong
    #[arg(long, value_name = "W,H", requires = "from", value_parser = cell_size)]
    pub cell: Option<[u32; 2]>,
    /// Make the plain background of your art transparent
    #[arg(long, requires = "from")]
    pub key_out: bool,
}

#[derive(Subcommand)]
pub enum Action {
    /// Open the panel: your pets, the library, the settings and the inspector
    Panel,
    /// Ask for a pet's new name in a small window
    #[command(hide = true)]
    Rename(FirstPet),
    /// Move the pets into an ordinary window. With a pack, only preview that
    Window {
        /// An id from `perch list`, or a path
        pack: Option<String>,
        /// A plain colour behind the pets, such as 00ff00, to key out in OBS
        #[arg(long, value_name = "COLOUR", value_parser = colour)]
        background: Option<Srgba>,
        /// Leave out the shelves
        #[arg(long)]
        no_ledges: bool,
        /// Draw once, save a PNG and exit
        #[arg(long, value_name = "FILE")]
        screenshot: Option<PathBuf>,
        /// Overwrite the screenshot if it exists
        #[arg(long, requires = "screenshot")]
        force: bool,
    },
    /// Move the pets into a 3D or VR room. With a pack, only preview that
    Room {
        /// An id from `perch list`, or a path
        pack: Option<String>,
        #[command(flatten)]
        headset: InHeadset,
        /// Show only this clip
        #[arg(long, value_name = "NAME")]
        clip: Option<String>,
        /// Draw once, save a PNG and exit
        #[arg(long, value_name = "FILE")]
        screenshot: Option<PathBuf>,
        /// Overwrite the screenshot if it exists
        #[arg(long, requires = "screenshot")]
        force: bool,
    },
    /// Switch a pet to another model or coat. With none, list the 3D models
    #[command(hide = true)]
    Model {
        /// An id from `perch list`, or a path
        #[arg(value_name = "PACK")]
        pack: Option<String>,
        #[command(flatten)]
        pet: FirstPet,
    },
    /// Add a pet, or put out a toy or a scene. A path runs in place, and reloads as you edit it
    Add {
        /// An id from `perch list`, or a path
        pack: String,
        /// Drop it from this point
        #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
        at: Option<[f32; 2]>,
        /// How many
        #[arg(long, value_name = "N", value_parser = |it: &str| number::<NonZeroU32>(it).map(u32::from))]
        count: Option<u32>,
    },
    /// Throw a toy for the pets, and put it out if need be
    Throw {
        /// An id from `perch status` or `perch list`, or a path [default: ball]
        toy: Option<String>,
        /// It lands at this point
        #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
        to: Option<[f32; 2]>,
    },
    /// Dismiss a pet, or put a toy away. It comes back when its pack is added again
    Remove {
        /// An id or a name from `perch status`
        #[arg(required_unless_present = "all")]
        pet: Option<String>,
        /// Dismiss every pet and toy
        #[arg(long, conflicts_with = "pet")]
        all: bool,
    },
    /// Erase a pet's record for good
    #[command(hide = true)]
    Forget {
        /// An id or a name from `perch status`
        pet: String,
    },
    /// Have a pet say something
    Say {
        /// What it is to say, or - to read that from standard input
        #[arg(required = true, allow_negative_numbers = true)]
        text: Vec<String>,
        #[command(flatten)]
        pet: FirstPet,
        /// How long the bubble stays
        #[arg(long, value_name = "S", value_parser = number::<f32>)]
        seconds: Option<f32>,
    },
    /// Have a pet play one of its states or clips, or change a prop's state
    Pose {
        /// A name from `perch poses`, or of a clip
        name: String,
        #[command(flatten)]
        pet: FirstPet,
        /// How long it lasts
        #[arg(long, value_name = "S", value_parser = number::<f32>)]
        seconds: Option<f32>,
        /// Keep to it, across restarts, until `perch pose none --lasting`
        #[arg(long, conflicts_with = "seconds")]
        lasting: bool,
    },
    /// Set a flag that packs' conditions read. With no name, list them
    #[command(hide = true)]
    Flag(Flagging),
    /// List the poses in a pet's menu, add one from a pack, or give one a hotkey
    #[command(hide = true)]
    Poses {
        #[command(subcommand)]
        change: Option<PoseChange>,
        /// This pet, rather than the first
        #[arg(long, global = true)]
        pet: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Set a reminder. With no text, list them
    #[command(after_help = REMINDER_EXAMPLES)]
    Remind(Reminding),
    /// Have a pet show that a job is working, waiting, done or failed
    Task(Reporting),
    /// Run a command, and have a pet show how it goes
    Run(Running),
    /// Turn what a coding agent sends into a task. `perch setup` has the agent run this
    #[command(hide = true)]
    Hook {
        /// claude, codex, gemini, cursor, copilot or opencode
        agent: String,
        /// The event, for an agent whose payload does not name it
        event: Option<String>,
    },
    /// Serve say, pose, task and status to an MCP client, over standard input and output
    #[command(hide = true)]
    Mcp,
    /// Bring pets to the cursor, or in front of you in the room
    #[command(hide = true)]
    Summon(EveryPet),
    /// Bring hidden pets back
    Show(Fading),
    /// Hide pets and their bubbles until `show`
    Hide(Fading),
    /// Give a pet or a bowl food that you have, or else buy the cheapest
    Feed(FirstPet),
    /// Show what is for sale, and what you have
    #[command(hide = true)]
    Shop(Offers),
    /// Buy an item
    #[command(hide = true)]
    Buy {
        /// An id or a name from `perch shop`
        item: String,
    },
    /// Give a pet an item that you have
    #[command(hide = true)]
    Use {
        /// An id or a name from `perch shop`
        item: String,
        #[command(flatten)]
        pet: FirstPet,
    },
    /// Show the jobs on offer, and who is working
    #[command(hide = true)]
    Jobs(Offers),
    /// Send a pet to work, to earn coins
    #[command(hide = true)]
    Work {
        /// An id or a name from `perch jobs`
        #[arg(required_unless_present = "cancel")]
        job: Option<String>,
        /// Stop the pet's job, which then pays nothing
        #[arg(long, conflicts_with = "job")]
        cancel: bool,
        #[command(flatten)]
        pet: FirstPet,
    },
    /// Change a setting, or a pet's name or size
    #[command(after_help = keys_help())]
    Set {
        /// The name of a setting
        key: String,
        /// Its new value
        #[arg(allow_negative_numbers = true)]
        value: String,
        #[command(flatten)]
        pet: FirstPet,
    },
    /// Print a setting, or something about a pet. With no key, print every setting
    Get {
        /// A key of `perch set`
        key: Option<String>,
        #[command(flatten)]
        pet: FirstPet,
    },
    /// Show the running pets
    Status {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a pet's components, for a bug report. What it prints may change in any version
    #[command(hide = true)]
    Inspect {
        /// An id or a name from `perch status`, another entity's name, or Resources [default: the first pet]
        pet: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a line of JSON for each thing that happens
    #[command(hide = true)]
    Watch,
    /// Show what works on this desktop, and how to get the rest
    Doctor {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Connect a coding agent, a shell, the desktop or GNOME
    Setup(Setup),
    /// Print the script that completes these commands in a shell
    #[command(hide = true)]
    Completions {
        /// The shell that you use
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(hide = true)]
    Man,
    /// Save the pets and stop
    Quit,
    /// List the packs in the library
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Copy packs into the library
    Install {
        /// Folders, archives or single files
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Install over a pack of the same id
        #[arg(long)]
        replace: bool,
        /// Let Blender convert a model. That runs the pack's own script
        #[arg(long)]
        run_blender: bool,
    },
    /// Install packs and bring them out, starting Perch if need be. A file manager runs this
    #[command(hide = true)]
    Open {
        /// Folders, archives or single files
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Delete a pack from the library
    #[command(hide = true)]
    Uninstall {
        /// An id from `perch list`
        id: String,
    },
    /// Open the file for your own lines for a pack
    #[command(hide = true)]
    Comments {
        /// An id from `perch list`, or a path
        pack: String,
    },
    /// Start a pet of your own, in a new folder
    New(NewPet),
    /// List every problem of every pack at or under each path
    Check {
        /// Packs, or folders of packs
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Draw a pack as a PNG contact sheet or an animated GIF
    #[command(hide = true)]
    Render {
        /// An id from `perch list`, or a path
        pack: String,
        /// The .png or .gif to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Only this clip
        #[arg(long, value_name = "NAME")]
        clip: Option<String>,
        /// Overwrite the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Package a pack to share, or convert it
    #[command(hide = true)]
    Export {
        /// An id from `perch list`, or a path
        pack: String,
        /// What to write
        #[arg(long, default_value = "perch")]
        format: ExportFormat,
        /// The folder to write, or for a Perch pack also a .zip
        #[arg(long, value_name = "PATH")]
        out: PathBuf,
        /// Overwrite the zip, or write into the folder though it holds files
        #[arg(long)]
        force: bool,
    },
    /// Run pets on a virtual desktop, faster than real time
    #[command(hide = true)]
    Simulate(Simulation),
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExportFormat {
    /// A pet.ron, which holds all of any pack
    Perch,
    /// A 3D model, as one OBJ a frame
    Obj,
    /// A Desktop Pet Studio package that is fit to share
    Workshop,
}

#[derive(Subcommand)]
pub enum PoseChange {
    /// Give the pet the pose of a pose package. A path reloads as you edit it
    Add {
        /// An id from `perch list`, or a path
        pack: String,
    },
    /// Take away a pose that was added
    Remove {
        /// A name from `perch poses`
        name: String,
    },
    /// Put a pose back in the menu
    Enable {
        /// A name from `perch poses`
        name: String,
    },
    /// Take a pose out of the menu, and free its hotkey
    Disable {
        /// A name from `perch poses`
        name: String,
    },
    /// Give a pose a hotkey
    Hotkey {
        /// A name from `perch poses`
        name: String,
        /// Such as F6 or Ctrl+Alt+K, or none
        key: String,
    },
}

const REMINDER_EXAMPLES: &str = "Examples:
  perch remind Tea is ready --in 4m
  perch remind Dentist --at \"2027-01-31 09:00\"
  perch remind Stretch --every 45m --pose stretch
  perch remind Stand-up --every weekday --at 09:55";

#[derive(Args)]
#[command(group(ArgGroup::new("when").multiple(true).requires("text")))]
pub struct Reminding {
    /// What the pet is to say
    #[arg(requires = "when")]
    pub text: Vec<String>,
    /// After this long, such as 90s, 10m or 1h30m
    #[arg(long = "in", value_name = "LENGTH", group = "when")]
    pub after: Option<String>,
    /// At this time, with or without a date
    #[arg(long, value_name = "TIME", group = "when")]
    pub at: Option<String>,
    /// Again after each such length; or with --at: day, weekday, weekend or mon,fri
    #[arg(long, value_name = "WHEN", group = "when")]
    pub every: Option<String>,
    /// The pose to take
    #[arg(long, value_name = "NAME", requires = "text")]
    pub pose: Option<String>,
    /// A WAV file to play in place of the chime
    #[arg(long, value_name = "FILE", requires = "text")]
    pub sound: Option<PathBuf>,
    /// Play no sound
    #[arg(long, requires = "text", conflicts_with = "sound")]
    pub silent: bool,
    /// This pet, rather than the first
    #[arg(long, requires = "text")]
    pub pet: Option<String>,
    /// Cancel the reminder with this number
    #[arg(long, value_name = "ID", value_parser = number::<u32>, conflicts_with_all = ["text", "json"])]
    pub cancel: Option<u32>,
    /// Dismiss the reminders that are showing
    #[arg(long, conflicts_with_all = ["text", "json", "cancel", "snooze"])]
    pub dismiss: bool,
    /// Put off the reminders that are showing, for 10m or this long
    #[arg(long, value_name = "LENGTH", num_args = 0..=1, default_missing_value = "10m")]
    #[arg(conflicts_with_all = ["text", "json", "cancel"])]
    pub snooze: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct FirstPet {
    /// This pet, rather than the first
    #[arg(long)]
    pub pet: Option<String>,
}

#[derive(Args)]
pub struct Offers {
    /// Pick the offers again, within today's limit
    #[arg(long)]
    pub refresh: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct EveryPet {
    /// Only this pet
    #[arg(long)]
    pub pet: Option<String>,
}

#[derive(Args, Clone, Copy)]
pub struct InHeadset {
    /// Show it in a VR headset, through OpenXR
    #[arg(long, conflicts_with = "screenshot")]
    pub xr: bool,
    /// In a headset, show only the pets, over another VR program
    #[arg(long, conflicts_with = "screenshot")]
    pub overlay: bool,
    /// In a headset, put the floor `eye_height` below your eyes, and not where the runtime says
    #[arg(long, conflicts_with = "screenshot")]
    pub seated: bool,
}

#[derive(Args)]
pub struct Fading {
    #[command(flatten)]
    pub which: EveryPet,
    /// Take this many seconds over it
    #[arg(long, value_name = "S", value_parser = number::<f32>)]
    pub fade: Option<f32>,
}

#[derive(Args)]
pub struct Flagging {
    /// The flag, such as muddy
    pub name: Option<String>,
    /// true, false, a number or a text [default: true]
    #[arg(allow_negative_numbers = true)]
    pub value: Option<String>,
    /// Forget the flag
    #[arg(long, requires = "name", conflicts_with = "value")]
    pub unset: bool,
    /// Print JSON
    #[arg(long, conflicts_with = "name")]
    pub json: bool,
}

#[derive(Args)]
pub struct Simulation {
    /// Ids from `perch list`, or paths
    #[arg(required = true, value_name = "PACK")]
    pub packs: Vec<String>,
    /// How many pets of each pack
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=MAX_PETS as i64))]
    pub count: u32,
    /// How long, in simulated seconds
    #[arg(long, value_name = "S", default_value_t = 20.0, value_parser = seconds)]
    pub seconds: f64,
    /// The same seed gives the same run
    #[arg(long, value_name = "K", default_value_t = 0)]
    pub seed: u64,
    /// The size of the virtual screen
    #[arg(long, value_name = "W,H", default_value = "1920,1080", value_parser = screen_size)]
    pub screen: [f32; 2],
    /// Run in the 3D room, and not on a desktop
    #[arg(long, conflicts_with_all = ["screen", "gif"])]
    pub room: bool,
    /// Also record the run as an animated GIF
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Overwrite the GIF if it exists
    #[arg(long)]
    pub force: bool,
}

fn keys_help() -> String {
    let mut help = String::from("Settings:\n");
    for setting in SETTINGS {
        let values = match &setting.kind {
            SettingKind::Number { range, unit, .. } => {
                format!("{} to {} {unit}", range.start(), range.end())
            }
            SettingKind::Switch(_) => "true or false".to_owned(),
            SettingKind::Text { example, .. } => format!("such as {example}, or none"),
            SettingKind::Choice { names, .. } => names.join(", "),
            SettingKind::Language => {
                Vec::from_iter(crate::base::language::Language::all().map(|it| it.code()))
                    .join(", ")
            }
            SettingKind::Monitor => "a name, a number or any".to_owned(),
        };
        let default = setting.written(&Settings::default());
        help += &format!("  {:<21}{values} (default {default})\n", setting.key);
    }
    help + "\nFor one pet:\n  name, size (25 to 400 %), stay, home, focus, key_speed (true or false),\n  focus_timer (minutes),  hunger, mood, affinity (0 to 100),\n  palette (such as '#f2a65a=#8899aa', or none), palette_tolerance (0 to 442)"
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory};

    use super::Arguments;

    fn unexplained(command: &Command) -> Vec<String> {
        let own = command.get_arguments().filter(|it| it.get_help().is_none());
        let own = own.map(|it| format!("{} {}", command.get_name(), it.get_id()));
        own.chain(command.get_subcommands().flat_map(unexplained)).collect()
    }

    #[test]
    fn every_argument_is_explained() {
        assert_eq!(unexplained(&Arguments::command()), [""; 0]);
    }
}
