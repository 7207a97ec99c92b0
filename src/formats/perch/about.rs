//! Who made a pack, and what the library says of it.

use super::{
    notation::{Ron, fields, unless},
    values::Values,
};
use crate::{
    base::language::t,
    pack::{
        About, MenuPlace, Pack,
        guide::{Guide, LANGUAGES, Prompt},
    },
    syntax::json::Field,
};

pub const KEYS: &[&str] = &[
    "format",
    "id",
    "title",
    "author",
    "license",
    "description",
    "version",
    "credit",
    "link",
    "artist",
    "card_title",
    "card_description",
    "private",
    "rights",
    "languages",
    "kinds",
    "menu",
    "cover",
    "prompts",
    "groups_prompts",
    "care",
];
const USUAL_GROUP: &str = "animals";
const USUAL_ORDER: f64 = 100.0;

pub fn read(root: &Field, about: &mut About) {
    let label = |key| root.get(key).label(4000);
    let menu = root.get("menu").object(&["group", "order", "default"]);
    let name = root.get("title").label(200).or_else(|| root.get("name").label(200));
    *about = About {
        name: name.unwrap_or_else(|| about.name.clone()),
        author: label("author"),
        license: label("license"),
        description: label("description"),
        version: label("version"),
        card_title: label("card_title"),
        card_description: label("card_description"),
        artist: label("artist"),
        link: label("link"),
        credit: label("credit"),
        is_private: root.get("private").is_on(),
        rights: label("rights"),
        menu_place: root.get("rig").is_present().then(|| MenuPlace {
            group: menu.get("group").label(40).unwrap_or_else(|| USUAL_GROUP.to_owned()),
            order: menu.get("order").number(-1e6..=1e6).unwrap_or(USUAL_ORDER),
            asks_to_be_default: menu.get("default").is_on(),
        }),
        translations: super::languages::read(&root.get("languages")),
        kinds: root.get("kinds").items().iter().filter_map(|it| it.label(40)).collect(),
    };
    if about.rights.is_some() && !about.is_private {
        root.get("rights").reject(t!("perch-rights-need-private"));
    }
}

pub fn write(about: &About, pack: Option<&Pack>) -> Ron {
    let name = pack.map_or(&about.name, |pack| &pack.name);
    let menu = about.menu_place.as_ref().map(|place| {
        let menu = fields! {
            group: unless(place.group.as_str(), USUAL_GROUP),
            order: unless(place.order, USUAL_ORDER),
            default: unless(place.asks_to_be_default, false),
        };
        menu.unless_empty()
    });
    fields! {
        name: name,
        title: unless(&about.name, name),
        author: about.author.as_ref(),
        license: about.license.as_ref(),
        description: about.description.as_ref(),
        version: about.version.as_ref(),
        credit: about.credit.as_ref(),
        link: about.link.as_ref(),
        artist: about.artist.as_ref(),
        card_title: about.card_title.as_ref(),
        card_description: about.card_description.as_ref(),
        kinds: Ron::list(&about.kinds).unless_empty(),
        menu: menu,
        languages: super::languages::write(&about.translations),
    }
}

pub fn read_guide(root: &Field) -> Guide {
    let prompt = |field: Field| {
        let field = field.object(&["id", "name", "pose", "description", "texts"]);
        let texts = field.get("texts").object(&LANGUAGES.map(|(code, _)| code));
        let in_language = |(code, _): &(&'static str, _)| Some((*code, texts.get(code).text()?));
        let known: Vec<_> = LANGUAGES.iter().filter_map(in_language).collect();
        if known.is_empty() {
            texts.reject(t!("perch-no-prompt-texts"));
        }
        let name = field.get("name").required(&t!("perch-add-prompt-name")).label(200)?;
        Some(Prompt {
            id: field.get("id").label(200).unwrap_or_else(|| name.clone()),
            name,
            pose_id: field.get("pose").label(200),
            description: field.get("description").label(4000),
            texts: known,
        })
    };
    Guide {
        is_group: root.get("groups_prompts").is_on(),
        prompts: root.get("prompts").items().into_iter().filter_map(prompt).collect(),
    }
}

pub fn write_guide(guide: &Guide) -> Ron {
    let prompts = guide.prompts.iter().map(|prompt| {
        fields! {
            id: &prompt.id,
            name: &prompt.name,
            pose: prompt.pose_id.as_ref(),
            description: prompt.description.as_ref(),
            texts: Ron::map(prompt.texts.iter().map(|(code, text)| (code, text))),
        }
    });
    fields! {
        groups_prompts: unless(guide.is_group, false),
        prompts: Ron::list(prompts).unless_empty(),
    }
}
