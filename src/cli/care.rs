//! `perch shop` and `perch jobs`.

use super::output::{as_json, print, print_table};
use crate::{
    base::{
        error::{Result, failure},
        text,
    },
    control::Client,
    protocol::{Command, ItemView},
    settings::Home,
};

fn kind_of(item: &ItemView) -> String {
    format!("{:?} {:?}", item.rarity, item.category).to_lowercase()
}

fn print_purse(coins: u64, refreshes_left: u32) -> Result {
    print(format!(
        "{}. Refreshes left today: {refreshes_left}.",
        text::count(coins as usize, "coin")
    ))
}

fn print_section<const COLUMNS: usize>(
    heading: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> Result {
    let rows: Vec<_> = std::iter::once(heading.map(str::to_owned)).chain(rows).collect();
    if rows.len() == 1 { Ok(()) } else { print("").and_then(|()| print_table(&rows)) }
}

pub fn shop(home: &Home, refresh: bool, json: bool) -> Result {
    let shop = Client::connect(home)?.ask(&Command::Shop { refresh })?.shop;
    let shop = shop.ok_or_else(|| failure!("the host sent no shop; restart Perch"))?;
    if json {
        return print(as_json(&shop)?);
    }
    print_purse(shop.coins, shop.refreshes_left)?;
    let offers = shop.offers.iter().map(|offer| {
        let stock = match offer.stock {
            None => "plenty".to_owned(),
            Some(0) => "sold out".to_owned(),
            Some(count) => count.to_string(),
        };
        let item = &offer.item;
        let (kind, price) = (kind_of(item), offer.price.to_string());
        [item.id.clone(), item.name.clone(), kind, price, stock, item.effect.summary()]
    });
    print_section(["FOR SALE", "NAME", "KIND", "PRICE", "STOCK", "DOES"], offers)?;
    let owned = shop.inventory.iter().map(|it| {
        let (item, count) = (&it.item, it.count.to_string());
        [item.id.clone(), item.name.clone(), kind_of(item), count, item.effect.summary()]
    });
    print_section(["YOURS", "NAME", "KIND", "COUNT", "DOES"], owned)
}

pub fn jobs(home: &Home, refresh: bool, json: bool) -> Result {
    let jobs = Client::connect(home)?.ask(&Command::Jobs { refresh })?.jobs;
    let jobs = jobs.ok_or_else(|| failure!("the host sent no jobs; restart Perch"))?;
    if json {
        return print(as_json(&jobs)?);
    }
    print_purse(jobs.coins, jobs.refreshes_left)?;
    let offers = jobs.offers.iter().map(|job| {
        let length = text::duration(f64::from(job.minutes) * 60.0);
        [job.id.clone(), job.name.clone(), length, job.effect.coins.to_string(), job.summary()]
    });
    print_section(["JOB", "NAME", "TAKES", "PAYS", "DOES"], offers)?;
    let working = jobs.working.iter().map(|it| {
        let done = format!("{:.0}%", (it.progress * 100.0).floor());
        [it.pet.clone(), it.name.clone(), done, text::duration(it.seconds_left.into())]
    });
    print_section(["WORKING", "AS", "DONE", "LEFT"], working)
}
