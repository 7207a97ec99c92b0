//! Guesses what a set of drawings is for, from the name that an artist gave it.

use crate::{
    base::{
        language::{Phrase, phrase, t},
        text,
    },
    formats::stem_of,
};

/// A clip that Perch knows by its name.
pub struct KnownClip {
    pub name: &'static str,
    /// When it shows, for a menu.
    pub title: Phrase,
    /// The best first. A Latin word is matched whole, with its endings, and any other anywhere in a name.
    words: &'static str,
    /// It makes no sense standing still, so a second one is no pastime.
    is_movement: bool,
}

const fn still(name: &'static str, title: Phrase, words: &'static str) -> KnownClip {
    KnownClip { name, title, words, is_movement: false }
}

const fn moving(name: &'static str, title: Phrase, words: &'static str) -> KnownClip {
    KnownClip { name, title, words, is_movement: true }
}

/// A name means the first that it has a word of, so "sit idle" is sitting and "跳舞" is no jump.
// Not translated: the words are looked for in the names of files.
pub static KNOWN_CLIPS: &[KnownClip] = &[
    still("dance", phrase!("role-dance"), "dance bailar dancar 跳舞 舞 ダンス 踊 춤"),
    moving("carry", phrase!("role-carry"), "carry withball fetch"),
    moving("ceiling", phrase!("role-ceiling"), "ceiling 天花板 天井 천장"),
    moving("climb", phrase!("role-climb"), "climb wallclimb wallgrab trepar escalar 爬 登 오르"),
    moving("land", phrase!("role-land"), "land onfloor 落地 着地 착지"),
    moving("fall", phrase!("role-fall"), "fall air drop caer cair 掉 落 떨어"),
    moving("jump", phrase!("role-jump"), "jump leap saltar salto pular 跳 ジャンプ 점프"),
    moving(
        "held",
        phrase!("role-held"),
        "held drag pickup lift grab dangle 拖 拎 提起 ドラッグ つま 드래그",
    ),
    still(
        "lie",
        phrase!("role-lie"),
        "lie lying lay loaf sprawl tumbado deitado 躺 趴 寝そべ 伏 눕",
    ),
    still(
        "sleep",
        phrase!("role-sleep"),
        "sleep asleep nap snooze dormir durmiendo dormindo 睡 寝 眠 잠 자기",
    ),
    still("sit", phrase!("role-sit"), "sit seated sentado sentar 坐 座 すわ 앉"),
    moving(
        "run",
        phrase!("role-run"),
        "run sprint gallop dash walkfast correr corriendo 跑 走る 走り ダッシュ 달리 뛰",
    ),
    moving(
        "walk",
        phrase!("role-walk"),
        "walk move trot crawl caminar andar 走 歩 步 ある 移动 移動 걷",
    ),
    still("eat", phrase!("role-eat"), "eat feed chew comer 吃 食 먹"),
    still("beg", phrase!("role-beg"), "beg hungry hambre fome 饿 餓 空腹 배고"),
    still("mope", phrase!("role-mope"), "mope sad cry triste 难过 難過 伤心 哭 悲 泣 슬"),
    still(
        "happy",
        phrase!("role-happy"),
        "happy joy petted patpat love cheer feliz 开心 開心 高兴 高興 喜 嬉 기쁨 행복",
    ),
    still("talk", phrase!("role-talk"), "talk speak hablar falar 说话 說話 話 말하"),
    still("wave", phrase!("role-wave"), "wave hello saludar acenar 挥手 揮手 招呼 挨拶 인사"),
    still("typing", phrase!("role-typing"), "typing type 打字 タイピング 타이핑"),
    still("bat", phrase!("role-bat"), "swipe"),
    still("startle", phrase!("role-startle"), "startle surprise scare shock susto 惊 驚 놀"),
    still(
        "idle",
        phrase!("role-idle"),
        "idle stand default still breathe quieto parado 待机 待機 站 立 대기",
    ),
];
const ENDINGS: [&str; 9] = ["", "s", "ing", "ed", "d", "cycle", "loop", "left", "right"];
/// They say nothing of what is drawn.
const FILLERS: [&str; 9] =
    ["cycle", "loop", "anim", "animation", "frame", "frames", "sprite", "sheet", "fps"];
/// Pictures of a pack, for a page or a menu.
pub const NO_FRAMES: [&str; 7] =
    ["icon", "preview", "cover", "thumb", "screenshot", "banner", "logo"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// By the clip's name.
    Known(&'static str),
    /// The pet does it now and then.
    Pastime,
    LeftOut,
}

impl Role {
    pub fn title(self) -> String {
        match self {
            Self::Known(name) => {
                let known = KNOWN_CLIPS.iter().find(|it| it.name == name);
                known.map_or_else(|| name.to_owned(), |it| it.title.to_string())
            }
            Self::Pastime => t!("role-pastime"),
            Self::LeftOut => t!("role-left-out"),
        }
    }

    /// What it becomes when another set takes its role.
    pub fn displaced(self) -> Self {
        let is_movement =
            KNOWN_CLIPS.iter().any(|it| self == Self::Known(it.name) && it.is_movement);
        if is_movement { Self::LeftOut } else { Self::Pastime }
    }
}

/// `Walk Cycle (1)`, `walkCycle` and `walk_8fps` are all `walk`. A name of digits alone has no words.
pub fn words_of(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars() {
        spaced.extend((last.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.push(letter);
        last = letter;
    }
    let folded = text::fold(&spaced);
    let words = folded.split(|it: char| !it.is_alphabetic());
    words.filter(|it| !it.is_empty() && !FILLERS.contains(it)).map(str::to_owned).collect()
}

/// Whether `word` is `stem`, or such as `sitting` for `sit` and `waving` for `wave`.
pub fn is_form_of(word: &str, stem: &str) -> bool {
    let doubled = format!("{stem}{}", stem.chars().last().unwrap_or_default());
    let has = |stem: &str, endings: &[&str]| {
        word.strip_prefix(stem).is_some_and(|it| endings.contains(&it))
    };
    has(stem, &ENDINGS)
        || has(&doubled, &["ing", "ed"])
        || has(stem.trim_end_matches('e'), &["ing"])
}

/// The clip, and the place of the word among that clip's.
fn best_match(words: &[String]) -> Option<(&'static KnownClip, usize)> {
    let pairs = words.windows(2).map(|it| it.concat());
    let latin = Vec::from_iter(words.iter().cloned().chain(pairs).map(|it| {
        if it.chars().all(|it| it.len_utf8() <= 2) { deunicode::deunicode(&it) } else { it }
    }));
    let fits = |stem: &str| {
        latin
            .iter()
            .any(|it| if stem.is_ascii() { is_form_of(it, stem) } else { it.contains(stem) })
    };
    KNOWN_CLIPS.iter().find_map(|clip| Some((clip, clip.words.split(' ').position(fits)?)))
}

/// The clip that one name means, if any.
pub fn known_clip(name: &str) -> Option<&'static str> {
    best_match(&words_of(name)).map(|(clip, _)| clip.name)
}

/// The words of each name, without those that all begin with, such as the pet's own name.
pub fn own_words(names: &[&str]) -> Vec<Vec<String>> {
    let is_frames = |words: &&Vec<String>| {
        !words.iter().any(|it| NO_FRAMES.iter().any(|no| it.starts_with(no)))
    };
    let all = Vec::from_iter(names.iter().map(|it| words_of(it)));
    let sets = Vec::from_iter(all.iter().filter(is_frames));
    let is_shared = |at: &usize| sets.iter().all(|it| it.len() > at + 1 && it[*at] == sets[0][*at]);
    let shared = (0..).take_while(|at| sets.len() > 1 && is_shared(at)).count();
    // `walk left` and `walk right` share no name.
    let rest_has_role = |words: &&Vec<String>| best_match(&words[shared..]).is_some();
    let is_a_role = sets.first().is_some_and(|it| best_match(&it[..shared]).is_some());
    let shared = if is_a_role && !sets.iter().any(rest_has_role) { 0 } else { shared };
    all.iter().map(|words| words[if is_frames(&words) { shared } else { 0 }..].to_vec()).collect()
}

/// A role for each name. No two get the same clip, and a lone nameless set is the pet at rest.
pub fn guess_roles(names: &[&str]) -> Vec<Role> {
    let words = own_words(names);
    let claim = |words: &Vec<String>| {
        let (clip, place) =
            if words.is_empty() { (KNOWN_CLIPS.last()?, usize::MAX) } else { best_match(words)? };
        // Art is taken to face right.
        let faces_left = words.iter().any(|it| it.contains("left") || it.contains('左'));
        Some((clip.name, (faces_left, place, words.len())))
    };
    let claims = Vec::from_iter(words.iter().map(claim));
    let role = |at: usize| match claims[at] {
        _ if names.len() > 1
            && words[at].iter().any(|it| NO_FRAMES.iter().any(|no| it.starts_with(no))) =>
        {
            Role::LeftOut
        }
        None => Role::Pastime,
        Some((clip, (faces_left, ..))) => {
            let rivals = claims.iter().enumerate().filter(|it| it.1.is_some_and(|it| it.0 == clip));
            match rivals.min_by_key(|it| it.1).is_some_and(|it| it.0 == at) {
                true => Role::Known(clip),
                false if faces_left => Role::LeftOut,
                false => Role::Known(clip).displaced(),
            }
        }
    };
    let mut roles = Vec::from_iter((0..names.len()).map(role));
    if !roles.iter().any(|it| matches!(it, Role::Known("idle" | "walk" | "sit"))) {
        let stand_in = roles.iter().position(|it| *it == Role::Pastime);
        let only = (names.len() == 1).then_some(0);
        stand_in.or(only).into_iter().for_each(|at| roles[at] = Role::Known("idle"));
    }
    roles
}

/// The name of each set's clip, unless it is left out. No pastime takes a name that means something.
pub fn clip_names(names: &[&str], roles: &[Role]) -> Vec<Option<String>> {
    let mut taken: Vec<String> = KNOWN_CLIPS.iter().map(|it| it.name.to_owned()).collect();
    let name = |(words, role): (Vec<String>, &Role)| match role {
        Role::Known(name) => Some((*name).to_owned()),
        Role::LeftOut => None,
        Role::Pastime => {
            let stem = if words.is_empty() {
                "pastime".to_owned()
            } else {
                text::shorten(&words.join("-"), 40)
            };
            let name = text::free_name(&stem, |it| !taken.contains(it));
            taken.push(name.clone());
            Some(name)
        }
    };
    own_words(names).into_iter().zip(roles).map(name).collect()
}

/// What the frames of one set share of their file names: `Walk Cycle` of `Walk Cycle (1).png`.
pub fn set_name(file: &str) -> &str {
    let stem = stem_of(file);
    let is_numbering = |it: char| !it.is_alphabetic();
    let without_number = stem.trim_end_matches(is_numbering);
    if without_number == stem { stem.trim_start_matches(is_numbering) } else { without_number }
}
