//! The words of the reminders that Perch sets itself.
//!
//! They are saved in English and translated when shown, so that a change of language loses none.

use crate::base::language::t;

#[derive(Debug, Clone, Copy)]
pub enum StockText {
    Stretch,
    Drink,
    /// So many minutes have passed.
    TimeUp(u32),
    /// A break of so many minutes begins.
    Break(u32),
    BreakOver,
}

impl StockText {
    // Not translated: it is saved, and programs read it.
    pub fn stored(self) -> String {
        match self {
            Self::Stretch => "Time to stand up and stretch.".to_owned(),
            Self::Drink => "Time for a glass of water.".to_owned(),
            Self::TimeUp(minutes) => format!("{minutes} minutes are up."),
            Self::Break(1) => "Well done! Take a break of 1 minute.".to_owned(),
            Self::Break(minutes) => format!("Well done! Take a break of {minutes} minutes."),
            Self::BreakOver => "The break is over.".to_owned(),
        }
    }

    fn shown(self) -> String {
        match self {
            Self::Stretch => t!("stock-reminder-stretch"),
            Self::Drink => t!("stock-reminder-drink"),
            Self::TimeUp(count) => t!("stock-reminder-time-up", count),
            Self::Break(count) => t!("stock-reminder-break", count),
            Self::BreakOver => t!("stock-reminder-break-over"),
        }
    }
}

/// A reminder's text for people to read. The user's own words stay as they are.
pub fn shown_text(stored: &str) -> String {
    use StockText::{Break, BreakOver, Drink, Stretch, TimeUp};
    let minutes = stored.split(' ').find_map(|it| it.parse::<u32>().ok()).unwrap_or_default();
    let all = [Stretch, Drink, TimeUp(minutes), Break(minutes), BreakOver];
    let stock = all.into_iter().find(|it| it.stored() == stored);
    stock.map_or_else(|| stored.to_owned(), StockText::shown)
}
